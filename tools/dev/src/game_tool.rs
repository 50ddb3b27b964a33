//! Hands a command over to the game's own tool, which `tool` under `[workspace.metadata.hotsplice]` names.

use anyhow::{Context, Result, bail, ensure};
use hotsplice_options::Options;
use hotsplice_workspace::Workspace;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode, Stdio};

/// Runs the tool with this process's own command line. `rest` is the part of it that only the tool can parse.
pub fn hand_over(options: &Options, rest: &[OsString]) -> Result<ExitCode> {
    let options = Options { game: game_argument(rest).or(options.game.clone()), ..options.clone() };
    let mut tool = tool(&options)?;
    tool.args(std::env::args_os().skip(1));
    let failure = cannot_run(&tool);
    // On Unix the tool takes the place of this process, so that a signal reaches it.
    #[cfg(unix)]
    let status: std::io::Result<std::process::ExitStatus> = Err(std::os::unix::process::CommandExt::exec(&mut tool));
    #[cfg(not(unix))]
    let status = tool.status();
    Ok(status.context(failure)?.code().map_or(ExitCode::FAILURE, |code| ExitCode::from(code as u8)))
}

/// Has the tool draw the world from these assets, for `check --picture` and `--sheet`.
pub fn draw_world(options: &Options, assets: &Path, picture: Option<&Path>, sheet: Option<&Path>) -> Result<()> {
    let mut tool = tool(options)?;
    tool.arg("draw-world").arg("--game").arg(options.game_folder()).arg("--assets").arg(assets);
    for (flag, path) in [("--picture=", picture), ("--sheet=", sheet)] {
        tool.args(path.map(|path| OsString::from_iter([flag.as_ref(), path.as_os_str()])));
    }
    ensure!(tool.status().with_context(|| cannot_run(&tool))?.success(), "the world was not drawn");
    Ok(())
}

/// The value of `--game` among arguments that are not parsed here.
fn game_argument(arguments: &[OsString]) -> Option<PathBuf> {
    let separate = arguments.windows(2).find(|pair| pair[0] == "--game").map(|pair| PathBuf::from(&pair[1]));
    separate
        .or_else(|| arguments.iter().find_map(|argument| argument.to_str()?.strip_prefix("--game=")).map(Into::into))
}

/// Builds the game's tool. A game that names none is given the checkout's.
fn tool(options: &Options) -> Result<Command> {
    let mut workspace = Workspace::find(&options.game_folder())?;
    if let Some(checkout) = hotsplice_workspace::checkout().filter(|_| workspace.tool.is_none()) {
        workspace = Workspace::find(&checkout)?;
    }
    let Some(name) = &workspace.tool else {
        bail!(
            "this command is run by a tool of the game's own, and {} names none; \
             name its executable as `tool` under [workspace.metadata.hotsplice]",
            workspace.root.join("Cargo.toml").display()
        );
    };
    // With no `--package`, cargo selects the default members, and so reuses the dependencies that are already built.
    let mut cargo = workspace.cargo();
    cargo.current_dir(&workspace.root).args(["build", "--message-format=json-render-diagnostics", "--bin", name]);
    let built = cargo.stdin(Stdio::null()).stderr(Stdio::inherit()).output().context("cannot run cargo")?;
    ensure!(built.status.success(), "the game's tool `{name}` does not build");
    let executable = hotsplice_workspace::artifacts(&built.stdout).into_iter().rev().find_map(|it| it.executable);
    Ok(Command::new(executable.with_context(|| format!("cargo built no executable `{name}`"))?))
}

fn cannot_run(tool: &Command) -> String {
    format!("cannot run {}", tool.get_program().display())
}
