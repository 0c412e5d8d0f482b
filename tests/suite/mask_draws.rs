//! The masks that the host draws: their values, rates and independence.

use crate::support::*;
use shlo_render::weights::mask;
use shlo_render::{Emit, Slot};

const BATCH: usize = 200;
const STEPS: u64 = 200;

fn sites() -> Vec<Slot> {
    let mut model = shipped("vit_micro");
    model["input"]["batch"] = BATCH.into();
    model["layers"][0]["depth"] = 3.into();
    model["drop_path"]["rate"] = 0.5.into();
    program(&model, Emit::Forward).manifest.masks().cloned().collect()
}

/// A site's draws over all steps, less their mean of 1.
fn centred_draws(site: &Slot, seed: u64) -> Vec<f64> {
    (0..STEPS)
        .flat_map(|step| mask(site, seed, step, 0).unwrap().numbers().map(|factor| factor - 1.0).collect::<Vec<_>>())
        .collect()
}

/// The correlation of two series, in standard errors.
fn dependence(a: &[f64], b: &[f64]) -> f64 {
    let count = a.len().min(b.len());
    let moment = |x: &[f64], y: &[f64]| x[..count].iter().zip(y).map(|(x, y)| x * y).sum::<f64>();
    (moment(a, b) / (moment(a, a) * moment(b, b)).sqrt()).abs() * (count as f64).sqrt()
}

#[test]
fn masks_are_bernoulli_over_keep() {
    for site in sites() {
        let (keep, draws) = (site.keep.unwrap(), centred_draws(&site, 0));
        assert!(draws.iter().all(|&draw| draw == -1.0 || (draw + 1.0) as f32 == (1.0 / keep) as f32), "{}", site.name);
        let rate = draws.iter().filter(|&&draw| draw != -1.0).count() as f64 / draws.len() as f64;
        assert!(
            (rate - keep).abs() <= 4.0 * (keep * (1.0 - keep) / draws.len() as f64).sqrt(),
            "{} keeps {rate}",
            site.name
        );
    }
}

#[test]
fn draws_are_independent_across_sites_examples_steps_and_seeds() {
    let random: Vec<Slot> = sites().into_iter().filter(|site| site.keep < Some(1.0)).collect();
    assert_eq!(random.len(), 5);
    for (position, site) in random.iter().enumerate() {
        let draws = centred_draws(site, 0);
        assert!(dependence(&draws, &draws) > 100.0, "the measure sees a repeated draw");
        let shifted = [1, site.elements() / BATCH, site.elements()].map(|lag| draws[lag..].to_vec());
        let others = random[..position].iter().map(|other| centred_draws(other, 0));
        for other in shifted.into_iter().chain(others).chain([centred_draws(site, 1)]) {
            assert!(dependence(&draws, &other) < 4.0, "{}", site.name);
        }
    }
}

#[test]
fn a_part_of_the_batch_gets_its_part_of_the_mask() {
    for site in sites() {
        let mut part = site.clone();
        part.shape[0] = 7;
        let whole = mask(&site, 3, 5, 0).unwrap();
        let expected = whole.numbers().skip(13 * site.elements() / BATCH).take(part.elements());
        assert!(mask(&part, 3, 5, 13).unwrap().numbers().eq(expected));
    }
}
