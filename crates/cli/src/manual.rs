//! `completions` and `man`, both made from the command line's definition.

use clap_complete::Shell;

use crate::args;
use crate::output::Output;

pub fn completions(shell: Shell, out: Output) {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut args::command(out.lang), "tablero", &mut script);
    out.write(&String::from_utf8_lossy(&script));
}

/// One page, with a section for each command.
pub fn man(out: Output) {
    let mut root = args::command(out.lang).disable_help_subcommand(true);
    let mut page = Vec::new();
    root.build();
    let written = clap_mangen::Man::new(root.clone()).render(&mut page).and_then(|()| {
        let with_its_own =
            |command| std::iter::once(command).chain(clap::Command::get_subcommands(command));
        root.get_subcommands().flat_map(with_its_own).try_for_each(|command| {
            let mut section = Vec::new();
            let manual = clap_mangen::Man::new(command.clone());
            manual.render_synopsis_section(&mut section)?;
            manual.render_description_section(&mut section)?;
            manual.render_options_section(&mut section)?;
            let section = String::from_utf8_lossy(&section);
            let lines =
                section.lines().map(|line| if line.starts_with(".SH") { ".PP" } else { line });
            page.extend(
                format!(".SH \"{}\"\n", command.get_bin_name().unwrap_or_default().to_uppercase())
                    .bytes(),
            );
            page.extend(lines.flat_map(|line| line.bytes().chain([b'\n'])));
            Ok(())
        })
    });
    written.expect("memory takes any text");
    out.write(&String::from_utf8_lossy(&page));
}
