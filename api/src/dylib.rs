//! Development only: how the [boundary](crate::boundary) crosses into a library, by abi_stable.
//!
//! Each of the boundary's two traits has a generated twin whose types have a stable layout. [`Served`] offers a plain
//! implementation through the twin, and [`Called`] turns the twin back into the plain trait on the other side.
//! A release has none of this, and calls the plain traits directly.
#![allow(unsafe_code, non_local_definitions, clippy::undocumented_unsafe_blocks, reason = "abi_stable generates code")]

use crate::boundary::{Instance, InstanceAbi_TO};
use abi_stable::library::RootModule;
use abi_stable::prefix_type::WithMetadata;
use abi_stable::sabi_types::VersionStrings;
use abi_stable::std_types::{RBox, RStr};
use abi_stable::{StableAbi, declare_root_module_statics, package_version_strings, sabi_trait::TD_Opaque};
use std::marker::PhantomData;

pub use crate::hooks::Hooks;
pub use abi_stable;

/// A hash of this crate's source. A library loads only into a host that has the same one.
pub const API_DIGEST: &str = env!("HOTSPLICE_API_DIGEST");

/// A pointer to a plain implementation, as the side that owns it lends it out.
pub struct Served<P>(pub P);

/// A twin's trait object, as the side that calls it holds it.
pub struct Called<T>(pub T);

/// A live game. It points into its library, so it must be dropped first.
pub type InstanceBox = InstanceAbi_TO<'static, RBox<()>>;

/// What a library exports.
#[repr(C)]
#[derive(StableAbi)]
#[sabi(kind(Prefix(prefix_ref = GameModule)))]
pub struct Exports {
    /// The library's [`API_DIGEST`].
    pub api_digest: RStr<'static>,
    /// Gives the library its host's hooks.
    pub connect: extern "C" fn(Hooks),
    /// Makes an instance that has no state yet.
    #[sabi(last_prefix_field)]
    pub open: extern "C" fn() -> InstanceBox,
}

impl RootModule for GameModule {
    declare_root_module_statics! {GameModule}
    const BASE_NAME: &'static str = "hotsplice_game";
    const NAME: &'static str = "hotsplice_game";
    const VERSION_STRINGS: VersionStrings = package_version_strings!();
}

impl GameModule {
    /// A new instance of the library's game.
    pub fn instance(self) -> Box<dyn Instance> {
        Box::new(Called(self.open()()))
    }
}

/// An instance as it crosses to the host.
pub fn serve(instance: Box<dyn Instance>) -> InstanceBox {
    InstanceAbi_TO::from_value(Served(instance), TD_Opaque)
}

/// A game's exports.
pub fn module<G: crate::Game>() -> GameModule {
    extern "C" fn open<G: crate::Game>() -> InstanceBox {
        serve(crate::export::instance::<G>())
    }
    struct Of<G>(PhantomData<G>);
    impl<G: crate::Game> Of<G> {
        const EXPORTS: &'static WithMetadata<Exports> = &WithMetadata::new(Exports {
            api_digest: RStr::from_str(API_DIGEST),
            connect: crate::hooks::connect,
            open: open::<G>,
        });
    }
    GameModule(Of::<G>::EXPORTS.static_as_prefix())
}

/// What [`export_game!`](crate::export_game) expands to.
#[doc(hidden)]
#[macro_export]
macro_rules! __export_game {
    ($game:ty) => {
        const _: () = {
            use $crate::dylib::abi_stable::library::{self, CheckTypeLayout, LibHeader, RootModuleResult};

            extern "C" fn module() -> RootModuleResult {
                library::__call_root_module_loader($crate::dylib::module::<$game>)
            }

            // This is what `abi_stable::export_root_module` writes, without the game having to depend on that crate.
            // SAFETY: `module` returns a `GameModule`, as the header says, and nothing else exports this name.
            #[unsafe(export_name = "_1as_0lib_1header_0root_bmodule_bloader")]
            static HEADER: LibHeader =
                unsafe { LibHeader::from_constructor::<$crate::dylib::GameModule>(module, CheckTypeLayout::Yes) };
        };
    };
}
