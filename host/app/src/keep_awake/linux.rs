//! The three ways to keep a Linux desktop awake. Each desktop obeys at least one, so all are used.

use rustbus::{MessageBuilder, RpcConn, connection::Timeout};
use std::sync::{Arc, mpsc};
use std::time::Duration;
use wayland_client::backend::{Backend, ObjectId};
use wayland_client::globals::{GlobalListContents, registry_queue_init};
use wayland_client::protocol::{wl_registry::WlRegistry, wl_surface::WlSurface};
use wayland_client::{Connection, Dispatch, Proxy, QueueHandle, delegate_noop};
use wayland_protocols::wp::idle_inhibit::zv1::client::zwp_idle_inhibit_manager_v1::ZwpIdleInhibitManagerV1;
use wayland_protocols::wp::idle_inhibit::zv1::client::zwp_idle_inhibitor_v1::ZwpIdleInhibitorV1;
use winit::raw_window_handle::{HasDisplayHandle, HasWindowHandle, RawDisplayHandle, RawWindowHandle};
use winit::window::Window;
use x11rb::protocol::xproto::{ConnectionExt, ScreenSaver};

const X11_RESET_EVERY: Duration = Duration::from_secs(20);
const BUS_PATIENCE: Timeout = Timeout::Duration(Duration::from_secs(2));

/// The desktop stays awake until this is dropped.
pub struct Inhibitor {
    _alive: mpsc::Sender<()>,
    _wayland: Option<OnWayland>,
}

impl Inhibitor {
    pub fn new(window: &Arc<Window>) -> Inhibitor {
        let (alive, dropped) = mpsc::channel();
        // A bus may be slow to answer, and a frame must not wait for it.
        std::thread::spawn(move || {
            let (_bus, x11) = (inhibit_on_session_bus(), x11rb::connect(None).ok());
            loop {
                _ = x11
                    .as_ref()
                    .and_then(|(display, _)| display.force_screen_saver(ScreenSaver::RESET).ok()?.check().ok());
                if dropped.recv_timeout(X11_RESET_EVERY) != Err(mpsc::RecvTimeoutError::Timeout) {
                    return;
                }
            }
        });
        Inhibitor { _alive: alive, _wayland: OnWayland::new(window) }
    }
}

/// It holds for as long as the connection is open.
fn inhibit_on_session_bus() -> Option<RpcConn> {
    const SERVICE: &str = "org.freedesktop.ScreenSaver";
    let mut bus = RpcConn::session_conn(BUS_PATIENCE).ok()?;
    let mut call = MessageBuilder::new()
        .call("Inhibit")
        .with_interface(SERVICE)
        .on("/org/freedesktop/ScreenSaver")
        .at(SERVICE)
        .build();
    let program = std::env::current_exe().ok()?.file_name()?.to_string_lossy().into_owned();
    call.body.push_param2(program.as_str(), "Playing with a gamepad").ok()?;
    bus.send_message(&mut call).ok()?.write_all().map_err(rustbus::connection::ll_conn::force_finish_on_error).ok()?;
    Some(bus)
}

struct OnWayland {
    manager: ZwpIdleInhibitManagerV1,
    inhibitor: ZwpIdleInhibitorV1,
    connection: Connection,
    // Fields drop in order, and the window keeps the display and the surface alive for those above.
    _window: Arc<Window>,
}

impl OnWayland {
    #[allow(unsafe_code)]
    fn new(window: &Arc<Window>) -> Option<OnWayland> {
        let (RawDisplayHandle::Wayland(display), RawWindowHandle::Wayland(surface)) =
            (window.display_handle().ok()?.as_raw(), window.window_handle().ok()?.as_raw())
        else {
            return None;
        };
        // SAFETY: Winit has given this as a live `wl_display`, and the window, which is kept, holds it open.
        let connection =
            Connection::from_backend(unsafe { Backend::from_foreign_display(display.display.as_ptr().cast()) });
        // SAFETY: Winit has given this as the window's live `wl_surface`.
        let id = unsafe { ObjectId::from_ptr(WlSurface::interface(), surface.surface.as_ptr().cast()) };
        let surface = WlSurface::from_id(&connection, id.ok()?).ok()?;
        let (globals, queue) = registry_queue_init::<Unheard>(&connection).ok()?;
        let manager: ZwpIdleInhibitManagerV1 = globals.bind(&queue.handle(), 1..=1, ()).ok()?;
        let inhibitor = manager.create_inhibitor(&surface, &queue.handle(), ());
        _ = connection.flush();
        Some(OnWayland { manager, inhibitor, connection, _window: window.clone() })
    }
}

impl Drop for OnWayland {
    fn drop(&mut self) {
        self.inhibitor.destroy();
        self.manager.destroy();
        _ = self.connection.flush();
    }
}

/// The state of an event queue whose events are of no interest.
struct Unheard;

delegate_noop!(Unheard: ZwpIdleInhibitManagerV1);
delegate_noop!(Unheard: ZwpIdleInhibitorV1);

impl Dispatch<WlRegistry, GlobalListContents> for Unheard {
    fn event(
        _: &mut Unheard,
        _: &WlRegistry,
        _: <WlRegistry as Proxy>::Event,
        _: &GlobalListContents,
        _: &Connection,
        _: &QueueHandle<Unheard>,
    ) {
    }
}
