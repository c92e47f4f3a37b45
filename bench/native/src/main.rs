//! Prints Markdown tables, and leaves its workload in `target/bench` for the Node benchmarks.

mod analyses;
mod contenders;
mod speed;
mod workload;

use anyhow::Result;
use workload::Workload;

fn main() -> Result<()> {
    let workload = Workload::load()?;
    workload.save("target/bench".as_ref())?;
    println!("{}: {} URLs\n", workload.origin, workload.urls.len());
    speed::verdicts(&workload);
    speed::first_verdicts(&workload);
    contenders::agreement(&workload);
    analyses::coverage(&workload);
    Ok(())
}
