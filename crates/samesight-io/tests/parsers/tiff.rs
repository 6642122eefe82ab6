//! The kinds of TIFF that we decode ourselves.

use samesight_io::photo::read_grey;

use crate::samples::{PALETTE, tiff};
use crate::{assert_refused, read_as};

fn grey(file: Vec<u8>) -> Result<Vec<u8>, String> {
    read_as(file, |path| Ok(read_grey(path)?.image.into_pixels()))
}

#[test]
fn palettes_alpha_few_bits_and_ycbcr_give_their_luma() {
    for big_endian in [false, true] {
        let read = |interpretation, bits: &[u16], palette: &[u16], data: &[u8]| {
            grey(tiff(big_endian, interpretation, bits, palette, data))
        };
        assert_eq!(
            read(3, &[2], &PALETTE, &[0b0001_1000, 0b1110_0100]).unwrap(),
            [76, 150, 29, 255, 29, 150]
        );
        assert_eq!(read(1, &[4], &[], &[0x01, 0x20, 0xfe, 0xd0]).unwrap(), [0, 17, 34, 255, 238, 221]);
        assert_eq!(read(1, &[8, 8], &[], &[1, 0, 2, 9, 3, 0, 4, 9, 5, 0, 6, 9]).unwrap(), [1, 2, 3, 4, 5, 6]);
        assert_eq!(read(1, &[16, 16], &[], &[7, 7, 0, 0].repeat(6)).unwrap(), [7; 6]);
        assert_eq!(read(6, &[8; 3], &[], &[100, 90, 170].repeat(6)).unwrap(), [100; 6]);
        assert_eq!(
            read(3, &[8, 8], &PALETTE.map(|value| [value; 64]).concat(), &[64, 9].repeat(6)).unwrap(),
            [150; 6]
        );
        assert_refused(read(3, &[8], &PALETTE, &[0; 6]), "its palette has 12 values, not 768");
        assert_refused(read(3, &[2], &PALETTE, &[0]), "cut short");
    }
}
