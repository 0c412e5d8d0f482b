//! Finding a plugin, and the cache of what it compiles.

use super::*;
use shlo_render::runtime::Runtime;
use shlo_render::{Emit, Model, Options, Program};
use std::os::unix::fs::symlink;
use std::process::Command;

/// A plugin that loads, and then fails to make a client as CUDA's does on a machine with no GPU.
const PLUGIN_WITH_NO_DEVICE: &str = r#"
    static PJRT_Error* initialize(PJRT_Plugin_Initialize_Args* args) { return 0; }
    static PJRT_Error* create(PJRT_Client_Create_Args* args) { return (PJRT_Error*)args; }
    static void describe(PJRT_Error_Message_Args* args) { args->message = "no device"; args->message_size = 9; }
    static void destroy(PJRT_Error_Destroy_Args* args) {}
    static PJRT_Api api = {
        .struct_size = sizeof api, .pjrt_api_version = { .minor_version = PJRT_API_MINOR },
        .PJRT_Plugin_Initialize = initialize, .PJRT_Client_Create = create,
        .PJRT_Error_Message = describe, .PJRT_Error_Destroy = destroy,
    };
    const PJRT_Api* GetPjrtApi(void) { return &api; }
"#;

#[test]
fn a_file_that_is_no_plugin_is_refused() {
    assert_exit(
        &Project::new().attempt("run", 2, &["--plugin", "model.json"]),
        2,
        &["cannot use the plugin model.json"],
    );
}

#[test]
fn an_installed_plugin_with_no_device_gives_way_to_the_cpu() {
    let header = project("target/cache/plugins/xla-cpu-pjrt-0.0.1/xla_plugins/xla_cpu_pjrt/include/pjrt_c_api.h");
    let project = Project::new();
    // The header comes with the default plugin, which this fetches.
    project.train("run", 1, &[]);
    let shell = r#"python3 -m venv --without-pip venv && cd venv/lib/*/site-packages && mkdir -p jax_plugins/xla_cuda13 &&
        printf %s "$0" | cc -shared -fPIC -include "$1" -x c - -o jax_plugins/xla_cuda13/xla_cuda_plugin.so"#;
    let mut build = Command::new("sh");
    assert_exit(
        &build.args(["-c", shell, PLUGIN_WITH_NO_DEVICE]).arg(header).current_dir(&project.0).output().unwrap(),
        0,
        &[],
    );
    let mut bench = command(project.0.path());
    bench.env("VIRTUAL_ENV", project.path("venv")).args(["bench", "model.json", "--steps", "1"]);
    assert_exit(
        &bench.output().unwrap(),
        0,
        &["xla_cuda_plugin.so", "no device", "on the CPU", "\"platform\":\"cpu\""],
    );
}

#[test]
fn a_gpu_is_told_its_memory_share_and_to_be_deterministic() {
    let (source, fetched) = (project("tests/suite/training/pretend_gpu.c"), project("target/cache/plugins/*/*/*"));
    let project = Project::new();
    project.train("cpu", 1, &[]);
    let find = |pattern| glob::glob(fetched.join(pattern).to_str().unwrap()).unwrap().next().unwrap().unwrap();
    let mut build = Command::new("cc");
    build.args(["-shared", "-fPIC", "-o", "gpu.so"]).arg(source).arg("-I").arg(find("include"));
    build.arg(format!("-DCPU_PLUGIN={:?}", find("*.so")));
    assert_exit(&build.current_dir(&project.0).output().unwrap(), 0, &[]);

    let train = |run: &str, flags: &[&str]| {
        let mut train = command(project.0.path());
        train.args(["train", "model.json", "--data", "data", "--steps", "4", "--plugin", "gpu.so", "--out", run]);
        train.args(flags).env("SHLO_RENDER_CACHE", project.path("cache")).output().unwrap()
    };
    assert_exit(&train("whole", &[]), 0, &["preallocate is off", "memory_fraction is 0.9", "determinism is on"]);
    let flags = ["--memory-share", "0.25", "--nondeterministic"];
    assert_exit(&train("other", &flags), 0, &["memory_fraction is 0.25", "determinism is off"]);
    assert_exit(&train("other", &["--memory-share", "50"]), 2, &["--memory-share", "up to 1"]);
    assert_exit(&train("parts", &["--stop-after", "2"]), 0, &[]);
    assert_exit(&train("parts", &[]), 0, &[]);
    assert!(project.results("parts") == project.results("whole"));
}

#[test]
fn a_damaged_executable_is_compiled_again() {
    let (plugins, project) = (project("target/cache/plugins"), Project::new());
    project.train("run", 1, &[]);
    fs::create_dir(project.path("cache")).unwrap();
    symlink(plugins, project.path("cache/plugins")).unwrap();
    let predict = || {
        let mut predict = command(project.0.path());
        predict.env("SHLO_RENDER_CACHE", project.path("cache")).args(["predict", "run", "data/class0/0.png"]);
        assert_exit(&predict.output().unwrap(), 0, &["class0"])
    };
    let first = predict();
    let entry = fs::read_dir(project.path("cache/executables")).unwrap().next().unwrap().unwrap().path();
    let written = || fs::metadata(&entry).unwrap().modified().unwrap();
    let (time, mut bytes) = (written(), fs::read(&entry).unwrap());
    assert_eq!((predict(), written()), (first.clone(), time), "the second run loads the entry");

    // The machine code is in ELF objects, just past their headers.
    let code = bytes.windows(4).position(|magic| magic == b"\x7fELF").unwrap() + 64;
    bytes[code..code + 64].fill(0xCC);
    fs::write(&entry, &bytes).unwrap();
    assert_eq!(predict(), first);
    assert!(fs::read(&entry).unwrap() != bytes);
}

#[test]
fn a_module_refuses_the_store_of_another_runtime() {
    let model = project("tests/suite/inputs/basic_layers.json");
    assert_exit(&shlo_render(&project(""), &["bench", model.to_str().unwrap(), "--emit", "eval"]), 0, &[]);
    let fetched = glob::glob(project("target/cache/**/*.so").to_str().unwrap()).unwrap().next().unwrap().unwrap();
    let [own, other] = [(); 2].map(|()| Runtime::open(Some(&fetched), 1).unwrap());
    let program =
        Program::build(&Model::from_path(model).unwrap(), Options { emit: Emit::Eval, ..Options::default() }).unwrap();
    let module = own.compile(&program.text().unwrap(), program.manifest).unwrap();
    assert!(module.run(&mut other.store(1)).unwrap_err().to_string().contains("another runtime"));
}
