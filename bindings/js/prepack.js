// Run by `npm pack`: puts the files that the repository does not hold here beside the source.
import { execFileSync } from "node:child_process";
import { copyFileSync, readFileSync, writeFileSync } from "node:fs";

execFileSync("cargo", ["wasm", "--target-dir", "../../target"], { stdio: "inherit" });
copyFileSync("../../target/wasm32-unknown-unknown/release/flip_game.wasm", "flip_game.wasm");
for (const licence of ["LICENSE-APACHE", "LICENSE-MIT"]) copyFileSync(`../../${licence}`, licence);

// Some bundlers, such as Vite 7, move a package's code and leave its other files behind.
// So the package's entry point carries the WebAssembly inside it.
writeFileSync("index.js", `import { load as loadFrom } from "./flip_game.js";

const WASM = "${readFileSync("flip_game.wasm", "base64")}";

export const load = (source) => loadFrom(source ?? Uint8Array.from(atob(WASM), (byte) => byte.charCodeAt(0)));
`);
