//! Every `sh` block of the README and the docs runs. Blocks that install or benchmark are marked `console`.

use crate::support::*;
use std::os::unix::fs::symlink;

/// Long runs are cut to this many steps.
const SHORT_RUN: &str = "--steps 150";

#[test]
fn each_pages_commands_run_in_order() {
    let mut printed = String::new();
    for page in [project("README.md")].into_iter().chain(files("docs", ".md")) {
        let folder = tempfile::tempdir().unwrap();
        for name in ["models", "templates", "tests"] {
            symlink(project(name), folder.path().join(name)).unwrap();
        }
        let text = std::fs::read_to_string(&page).unwrap().replace("--steps 2400", SHORT_RUN);
        for line in text.split("```sh\n").skip(1).flat_map(|block| block.split("```").next().unwrap().lines()) {
            println!("{}: {line}", page.display());
            let words = shell_words::split(line).unwrap();
            assert_eq!(words[0], "shlo-render");
            printed += &assert_exit(&command(folder.path()).args(&words[1..]).output().unwrap(), 0, &[]);
        }
    }
    let accuracy = printed.split("last validation: accuracy ").nth(1).and_then(|rest| rest.split('%').next());
    assert!(accuracy.unwrap().parse::<f64>().unwrap() > 75.0, "the short run on Fashion-MNIST reaches {accuracy:?}");
}
