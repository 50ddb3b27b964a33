//! Two shipped games behind two NATs, and a relay between them. All are in network namespaces that have no way out.

use crate::*;
use std::process::Stdio;

const RELAY: &str = "10.99.0.1";

/// A hub with the relay, and two homes, each behind a router of its own that masquerades it.
struct Network(String);

impl Network {
    fn new() -> Network {
        let network = Network(format!("hotsplice-{}", std::process::id()));
        let run = |place: &str, line: &str| succeeds(network.command(place, "sh").args(["-ec", line]));
        for place in network.places() {
            succeeds(Command::new("ip").args(["netns", "add", &place]));
        }
        run("hub", &format!("ip link add net up type bridge; ip addr add {RELAY}/24 dev net; ip link set lo up"));
        for n in [2, 3] {
            let (router, home, name) = (format!("router{n}"), format!("home{n}"), &network.0);
            run("hub", &format!("ip link add r{n} up master net type veth peer wan netns {name}-{router}"));
            let nat = "nft 'add table nat; add chain nat out { type nat hook postrouting priority 100; }; \
                       add rule nat out oifname wan masquerade'";
            run(&router, &format!("ip link add lan up type veth peer eth netns {name}-{home}; ip link set wan up"));
            run(&router, &format!("ip addr add 10.99.0.{n}/24 dev wan; ip addr add 192.168.{n}.1/24 dev lan; {nat}"));
            run(&router, "echo 1 > /proc/sys/net/ipv4/ip_forward");
            run(&home, &format!("ip link set lo up; ip link set eth up; ip addr add 192.168.{n}.2/24 dev eth"));
            run(&home, &format!("ip route add default via 192.168.{n}.1"));
        }
        network
    }

    fn places(&self) -> [String; 5] {
        ["hub", "router2", "router3", "home2", "home3"].map(|place| format!("{}-{place}", self.0))
    }

    fn command(&self, place: &str, program: impl AsRef<std::ffi::OsStr>) -> Command {
        let mut command = Command::new("ip");
        command.args(["netns", "exec", &format!("{}-{place}", self.0)]).arg(program);
        command
    }
}

impl Drop for Network {
    fn drop(&mut self) {
        self.places().iter().for_each(|place| _ = Command::new("ip").args(["netns", "delete", place]).status());
    }
}

#[test]
fn two_homes_behind_nats_play_through_a_relay_and_cannot_without_one() {
    let (network, (replay, ending)) = (Network::new(), short_online_game());
    let game = |home| {
        let mut game = network.command(home, built("hotsplice"));
        game.arg("--headless").arg("--replay").arg(&replay);
        game
    };
    let (_alone, invitation) = invited_by(game("home2").arg("--host"));
    let refused = game("home3").args(["--timeout-secs", "3", "--join", &invitation]).output().unwrap();
    assert_says(&String::from_utf8_lossy(&refused.stderr), &["the host does not answer"]);

    let mut relay = network.command("hub", target().join("iroh-relay/bin/iroh-relay"));
    let _relay = Running(relay.arg("--dev").stdout(Stdio::null()).spawn().unwrap());
    let (host, invitation) = invited_by(game("home2").args(["--host", "--relay", &format!("http://{RELAY}:3340")]));
    assert_says(&succeeds(game("home3").args(["--join", &invitation])), &[&ending]);
    assert_says(&rest_of_output(host), &[&ending]);
}
