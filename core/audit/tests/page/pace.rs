use crate::fields;
use robotscope_audit::inspect::{Pace, Turn};
use robotscope_core::Failure;
use robotscope_core::internal::fetch::FetchFacts;

const URL: &str = "https://a.test/";
const START: f64 = 1e12;

fn answer(status: u16, headers: &[(&str, &str)]) -> FetchFacts {
    FetchFacts { status: Some(status), headers: fields(headers).unwrap(), ..FetchFacts::default() }
}

/// Makes the request as soon as it may, and returns how long that took.
fn wait(pace: &mut Pace, now: &mut f64) -> f64 {
    let started = *now;
    while let Turn::In(time) = pace.turn(URL, *now) {
        *now += time;
    }
    *now - started
}

#[test]
fn each_host_has_its_own_rate() {
    let (mut pace, now) = (Pace::new(5.0), &mut { START });
    assert_eq!([(); 3].map(|()| wait(&mut pace, now)), [0.0, 200.0, 200.0]);
    assert_eq!(pace.turn("https://b.test/", *now), Turn::Now);
    assert_eq!(pace.turn("http://a.test/other", *now), Turn::In(200.0));
    pace.set_rate(0.0);
    assert_eq!(wait(&mut pace, now), 0.0);
}

#[test]
fn retry_after_is_honoured_in_seconds_and_as_a_date() {
    let date = [
        ("date", "Wed, 21 Oct 2015 07:28:00 GMT"),
        ("retry-after", "Wed, 21 Oct 2015 07:28:07 GMT"),
    ];
    for headers in [&[("retry-after", "7")][..], &date] {
        let (mut pace, now) = (Pace::new(0.0), &mut { START });
        assert!(pace.answered(URL, &answer(429, headers), 1, *now));
        assert_eq!(wait(&mut pace, now), 7_000.0);
    }
}

#[test]
fn it_slows_down_at_a_refusal_and_recovers() {
    let (mut pace, now) = (Pace::new(5.0), &mut { START });
    wait(&mut pace, now);
    let retries = [1, 2, 3]
        .map(|tries| (pace.answered(URL, &answer(503, &[]), tries, *now), wait(&mut pace, now)));
    assert_eq!(retries, [(true, 1_000.0), (true, 2_000.0), (false, 1_600.0)]);
    let waits = [(); 12].map(|()| {
        assert!(!pace.answered(URL, &answer(200, &[]), 1, *now));
        wait(&mut pace, now)
    });
    assert_eq!([waits[0], waits[11]], [1_280.0, 200.0]);
}

#[test]
fn a_host_that_keeps_refusing_is_left_alone() {
    let mut pace = Pace::new(0.0);
    (0..40).for_each(|_| _ = pace.answered(URL, &answer(429, &[]), 1, START));
    assert_eq!(pace.turn(URL, START + 1e6), Turn::Never);
}

#[test]
fn a_broken_connection_gets_one_more_try() {
    let broken = FetchFacts { failure: Some(Failure::Network), ..FetchFacts::default() };
    assert_eq!(
        [1, 2].map(|tries| Pace::new(0.0).answered(URL, &broken, tries, START)),
        [true, false]
    );
}
