//! Every `sh` block of the README and the docs runs. Blocks that install or benchmark are marked `console`.

use crate::support::*;
use std::os::unix::fs::symlink;

/// Long runs are cut to this many steps.
const SHORT_RUN: &str = "--steps 150";

#[test]
fn each_pages_commands_run_in_order() {
    let mut printed = String::new();
    for page in [project("README.md")].into_iter().chain(files("docs", ".md")).filter(|page| stem(page) != "tutorial") {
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

/// Each fenced block of a page: its language and its text.
fn blocks(page: &str) -> Vec<(String, String)> {
    let text = std::fs::read_to_string(project(page)).unwrap();
    let fenced = text.split("```").skip(1).step_by(2).map(|block| block.split_once('\n').unwrap());
    fenced.map(|(language, text)| (language.to_owned(), text.to_owned())).collect()
}

#[test]
fn the_tutorial_shows_what_its_commands_give() {
    let (folder, mut shown) = (tempfile::tempdir().unwrap(), 0);
    let (folder, mut printed) = (folder.path(), String::new());
    std::fs::create_dir(folder.join("models")).unwrap();
    let binaries = std::path::Path::new(env!("CARGO_BIN_EXE_shlo-render")).parent().unwrap();
    for (language, text) in blocks("docs/tutorial.md") {
        match language.as_str() {
            "json" => std::fs::write(folder.join("models/vit.json"), text).unwrap(),
            "sh" => {
                let mut shell = std::process::Command::new("sh");
                shell
                    .args(["-ec", &text])
                    .current_dir(folder)
                    .env("PATH", format!("{}:/usr/bin:/bin", binaries.display()));
                printed = assert_exit(&shell.output().unwrap(), 0, &[]);
            }
            "text" => {
                let seen = printed.clone() + &std::fs::read_to_string(folder.join("forward.mlir")).unwrap();
                text.lines().for_each(|line| assert!(seen.contains(line), "{line:?} is not in: {seen}"));
                shown += 1;
            }
            _ => {}
        }
    }
    assert!(shown == 3 && folder.join(".github/workflows/goldens.yml").exists());
}

#[test]
fn the_architecture_page_quotes_real_code() {
    let unspaced = |text: &str| text.split_whitespace().collect::<String>();
    let sources = glob::glob(project("src/**/*.rs").to_str().unwrap()).unwrap();
    let code: String = sources.map(|path| unspaced(&std::fs::read_to_string(path.unwrap()).unwrap())).collect();
    let quotes: Vec<_> =
        blocks("docs/architecture.md").into_iter().filter(|(language, _)| language == "rust").collect();
    assert!(!quotes.is_empty());
    for (_, quote) in quotes {
        assert!(code.contains(&unspaced(&quote)), "the source no longer has:\n{quote}");
    }
}
