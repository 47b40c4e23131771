//! Finds the fairest of twenty worlds, and makes it again from its share code:
//! `cargo run -p terrane --example share`

use terrane::{Error, Request, ShareCode};

fn main() -> Result<(), Error> {
    let request = Request::world(0, Default::default());
    let mut worlds = Vec::new();
    for seed in 1..=20 {
        let (document, report) = request.with_seed(seed).generate_with_report()?;
        worlds.push((report.figure("site_fairness"), document));
    }
    let (_, best) = worlds.into_iter().max_by_key(|world| world.0).expect("there are twenty");
    let code = best.code().expect("a fresh map has a code").to_string();

    let again = code.parse::<ShareCode>()?.request(None)?.generate()?;
    assert_eq!(again.fingerprint(), best.fingerprint());
    println!("seed {} is the fairest; share it as {code}", best.provenance().seed);
    Ok(())
}
