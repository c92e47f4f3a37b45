/** The folder of the build under test. `cargo xtask` says which. */
export const DIST = process.env.ROBOTSCOPE_PROFILE === "release" ? "dist" : "dist/quick";
