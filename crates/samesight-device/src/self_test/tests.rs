use super::*;

/// Sparse and nearly equal operands make the ties, carries and cancellations that random ones miss.
#[test]
fn doubles_round_as_the_processor_does() {
    let mut state = 1u64;
    let mut next = || {
        state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        (state >> 32) as u32
    };
    for info in crate::selection::survey().usable {
        let crate::Backend::Gpu(gpu) = crate::selection::open(info.id, &Default::default()).unwrap().backend
        else {
            continue;
        };
        for round in 0..400 {
            let inputs = std::array::from_fn(|_| {
                let [x, y, z, w] = [(); 4].map(|()| match round % 4 {
                    0 => next(),
                    1 => next() & next() & next() & next(),
                    2 => next() | next() | next() | next(),
                    _ => next() & 0xfff0_0001,
                });
                if round % 5 == 0 { [x, y, x ^ z & 3, y ^ w & 0x8010_0000] } else { [x, y, z, w] }
            });
            run_on(&gpu, inputs).unwrap();
        }
    }
}

#[test]
fn a_wrong_answer_is_named() {
    let mut given: Vec<u32> = (0..THREADS).flat_map(|thread| answers(&inputs(), thread)).collect();
    assert_eq!(first_mistake(&inputs(), &given), None);
    given[40 * OPERATIONS.len() + 3] ^= 1;
    assert_eq!(first_mistake(&inputs(), &given), Some("a wide product"));
}
