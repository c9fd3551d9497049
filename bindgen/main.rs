//! The part of the `wasm-bindgen` command that `wasm-pack build --target web` calls.
//!
//! No registry has that command prebuilt, and its own crate also compiles a test runner with an HTTP server and TLS.

use std::path::PathBuf;
use wasm_bindgen_cli_support::Bindgen;

fn main() -> anyhow::Result<()> {
    let mut arguments = pico_args::Arguments::from_env();
    if arguments.contains("--version") {
        println!("wasm-bindgen {}", env!("CARGO_PKG_VERSION"));
        return Ok(());
    }
    let folder: PathBuf = arguments.value_from_str("--out-dir")?;
    let name: String = arguments.value_from_str("--out-name")?;
    let module: PathBuf = arguments.free_from_str()?;
    Bindgen::new()
        .input_path(module)
        .out_name(&name)
        .web(true)?
        .typescript(true)
        .omit_default_module_path(false)
        .generate(folder)
}
