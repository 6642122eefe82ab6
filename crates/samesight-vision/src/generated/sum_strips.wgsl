struct IntegralParameters_std140_0
{
    @align(16) image_pitch_0 : u32,
    @align(4) first_row_0 : u32,
    @align(8) rows_0 : u32,
    @align(4) pitch_0 : u32,
};

struct EntryPointParams_std140_0
{
    @align(16) parameters_0 : IntegralParameters_std140_0,
};

@binding(0) @group(0) var<uniform> entryPointParams_0 : EntryPointParams_std140_0;
@binding(1) @group(0) var<storage, read> entryPointParams_image_0 : array<u32>;

@binding(2) @group(0) var<storage, read_write> entryPointParams_strips_0 : array<vec4<u32>>;

fn pixels_at_0( _S1 : ptr<function, IntegralParameters_std140_0>,  _S2 : u32,  _S3 : u32) -> vec4<u32>
{
    var pixels_0 : u32 = entryPointParams_image_0[((*_S1).first_row_0 + min(_S3, (*_S1).rows_0 - u32(1))) * (*_S1).image_pitch_0 + min(_S2, (*_S1).image_pitch_0 - u32(1))];
    return (vec4<u32>(pixels_0, (pixels_0 >> (u32(8))), (pixels_0 >> (u32(16))), (pixels_0 >> (u32(24)))) & (vec4<u32>(u32(255))));
}

@compute
@workgroup_size(128, 1, 1)
fn sum_strips(@builtin(workgroup_id) group_0 : vec3<u32>, @builtin(local_invocation_index) thread_0 : u32)
{
    var groups_x_0 : u32 = (entryPointParams_0.parameters_0.pitch_0 + u32(128) - u32(1)) / u32(128);
    var _S4 : u32 = group_0.x;
    var _S5 : u32 = _S4 % groups_x_0;
    var word_0 : u32 = _S5 * u32(128) + thread_0;
    var strip_0 : u32 = _S4 / groups_x_0;
    if(word_0 >= (entryPointParams_0.parameters_0.pitch_0))
    {
        return;
    }
    var _S6 : vec4<u32> = vec4<u32>(vec4<i32>(i32(0)));
    var _S7 : u32 = strip_0 * u32(32);
    var _S8 : IntegralParameters_std140_0 = entryPointParams_0.parameters_0;
    var _S9 : vec4<u32> = pixels_at_0(&(_S8), word_0, _S7);
    var sums_0 : vec4<u32> = _S6 + _S9;
    var _S10 : u32 = _S7 + u32(1);
    var _S11 : IntegralParameters_std140_0 = entryPointParams_0.parameters_0;
    var _S12 : vec4<u32> = pixels_at_0(&(_S11), word_0, _S10);
    var sums_1 : vec4<u32> = sums_0 + _S12;
    var _S13 : u32 = _S7 + u32(2);
    var _S14 : IntegralParameters_std140_0 = entryPointParams_0.parameters_0;
    var _S15 : vec4<u32> = pixels_at_0(&(_S14), word_0, _S13);
    var sums_2 : vec4<u32> = sums_1 + _S15;
    var _S16 : u32 = _S7 + u32(3);
    var _S17 : IntegralParameters_std140_0 = entryPointParams_0.parameters_0;
    var _S18 : vec4<u32> = pixels_at_0(&(_S17), word_0, _S16);
    var sums_3 : vec4<u32> = sums_2 + _S18;
    var _S19 : u32 = _S7 + u32(4);
    var _S20 : IntegralParameters_std140_0 = entryPointParams_0.parameters_0;
    var _S21 : vec4<u32> = pixels_at_0(&(_S20), word_0, _S19);
    var sums_4 : vec4<u32> = sums_3 + _S21;
    var _S22 : u32 = _S7 + u32(5);
    var _S23 : IntegralParameters_std140_0 = entryPointParams_0.parameters_0;
    var _S24 : vec4<u32> = pixels_at_0(&(_S23), word_0, _S22);
    var sums_5 : vec4<u32> = sums_4 + _S24;
    var _S25 : u32 = _S7 + u32(6);
    var _S26 : IntegralParameters_std140_0 = entryPointParams_0.parameters_0;
    var _S27 : vec4<u32> = pixels_at_0(&(_S26), word_0, _S25);
    var sums_6 : vec4<u32> = sums_5 + _S27;
    var _S28 : u32 = _S7 + u32(7);
    var _S29 : IntegralParameters_std140_0 = entryPointParams_0.parameters_0;
    var _S30 : vec4<u32> = pixels_at_0(&(_S29), word_0, _S28);
    var sums_7 : vec4<u32> = sums_6 + _S30;
    var _S31 : u32 = _S7 + u32(8);
    var _S32 : IntegralParameters_std140_0 = entryPointParams_0.parameters_0;
    var _S33 : vec4<u32> = pixels_at_0(&(_S32), word_0, _S31);
    var sums_8 : vec4<u32> = sums_7 + _S33;
    var _S34 : u32 = _S7 + u32(9);
    var _S35 : IntegralParameters_std140_0 = entryPointParams_0.parameters_0;
    var _S36 : vec4<u32> = pixels_at_0(&(_S35), word_0, _S34);
    var sums_9 : vec4<u32> = sums_8 + _S36;
    var _S37 : u32 = _S7 + u32(10);
    var _S38 : IntegralParameters_std140_0 = entryPointParams_0.parameters_0;
    var _S39 : vec4<u32> = pixels_at_0(&(_S38), word_0, _S37);
    var sums_10 : vec4<u32> = sums_9 + _S39;
    var _S40 : u32 = _S7 + u32(11);
    var _S41 : IntegralParameters_std140_0 = entryPointParams_0.parameters_0;
    var _S42 : vec4<u32> = pixels_at_0(&(_S41), word_0, _S40);
    var sums_11 : vec4<u32> = sums_10 + _S42;
    var _S43 : u32 = _S7 + u32(12);
    var _S44 : IntegralParameters_std140_0 = entryPointParams_0.parameters_0;
    var _S45 : vec4<u32> = pixels_at_0(&(_S44), word_0, _S43);
    var sums_12 : vec4<u32> = sums_11 + _S45;
    var _S46 : u32 = _S7 + u32(13);
    var _S47 : IntegralParameters_std140_0 = entryPointParams_0.parameters_0;
    var _S48 : vec4<u32> = pixels_at_0(&(_S47), word_0, _S46);
    var sums_13 : vec4<u32> = sums_12 + _S48;
    var _S49 : u32 = _S7 + u32(14);
    var _S50 : IntegralParameters_std140_0 = entryPointParams_0.parameters_0;
    var _S51 : vec4<u32> = pixels_at_0(&(_S50), word_0, _S49);
    var sums_14 : vec4<u32> = sums_13 + _S51;
    var _S52 : u32 = _S7 + u32(15);
    var _S53 : IntegralParameters_std140_0 = entryPointParams_0.parameters_0;
    var _S54 : vec4<u32> = pixels_at_0(&(_S53), word_0, _S52);
    var sums_15 : vec4<u32> = sums_14 + _S54;
    var _S55 : u32 = _S7 + u32(16);
    var _S56 : IntegralParameters_std140_0 = entryPointParams_0.parameters_0;
    var _S57 : vec4<u32> = pixels_at_0(&(_S56), word_0, _S55);
    var sums_16 : vec4<u32> = sums_15 + _S57;
    var _S58 : u32 = _S7 + u32(17);
    var _S59 : IntegralParameters_std140_0 = entryPointParams_0.parameters_0;
    var _S60 : vec4<u32> = pixels_at_0(&(_S59), word_0, _S58);
    var sums_17 : vec4<u32> = sums_16 + _S60;
    var _S61 : u32 = _S7 + u32(18);
    var _S62 : IntegralParameters_std140_0 = entryPointParams_0.parameters_0;
    var _S63 : vec4<u32> = pixels_at_0(&(_S62), word_0, _S61);
    var sums_18 : vec4<u32> = sums_17 + _S63;
    var _S64 : u32 = _S7 + u32(19);
    var _S65 : IntegralParameters_std140_0 = entryPointParams_0.parameters_0;
    var _S66 : vec4<u32> = pixels_at_0(&(_S65), word_0, _S64);
    var sums_19 : vec4<u32> = sums_18 + _S66;
    var _S67 : u32 = _S7 + u32(20);
    var _S68 : IntegralParameters_std140_0 = entryPointParams_0.parameters_0;
    var _S69 : vec4<u32> = pixels_at_0(&(_S68), word_0, _S67);
    var sums_20 : vec4<u32> = sums_19 + _S69;
    var _S70 : u32 = _S7 + u32(21);
    var _S71 : IntegralParameters_std140_0 = entryPointParams_0.parameters_0;
    var _S72 : vec4<u32> = pixels_at_0(&(_S71), word_0, _S70);
    var sums_21 : vec4<u32> = sums_20 + _S72;
    var _S73 : u32 = _S7 + u32(22);
    var _S74 : IntegralParameters_std140_0 = entryPointParams_0.parameters_0;
    var _S75 : vec4<u32> = pixels_at_0(&(_S74), word_0, _S73);
    var sums_22 : vec4<u32> = sums_21 + _S75;
    var _S76 : u32 = _S7 + u32(23);
    var _S77 : IntegralParameters_std140_0 = entryPointParams_0.parameters_0;
    var _S78 : vec4<u32> = pixels_at_0(&(_S77), word_0, _S76);
    var sums_23 : vec4<u32> = sums_22 + _S78;
    var _S79 : u32 = _S7 + u32(24);
    var _S80 : IntegralParameters_std140_0 = entryPointParams_0.parameters_0;
    var _S81 : vec4<u32> = pixels_at_0(&(_S80), word_0, _S79);
    var sums_24 : vec4<u32> = sums_23 + _S81;
    var _S82 : u32 = _S7 + u32(25);
    var _S83 : IntegralParameters_std140_0 = entryPointParams_0.parameters_0;
    var _S84 : vec4<u32> = pixels_at_0(&(_S83), word_0, _S82);
    var sums_25 : vec4<u32> = sums_24 + _S84;
    var _S85 : u32 = _S7 + u32(26);
    var _S86 : IntegralParameters_std140_0 = entryPointParams_0.parameters_0;
    var _S87 : vec4<u32> = pixels_at_0(&(_S86), word_0, _S85);
    var sums_26 : vec4<u32> = sums_25 + _S87;
    var _S88 : u32 = _S7 + u32(27);
    var _S89 : IntegralParameters_std140_0 = entryPointParams_0.parameters_0;
    var _S90 : vec4<u32> = pixels_at_0(&(_S89), word_0, _S88);
    var sums_27 : vec4<u32> = sums_26 + _S90;
    var _S91 : u32 = _S7 + u32(28);
    var _S92 : IntegralParameters_std140_0 = entryPointParams_0.parameters_0;
    var _S93 : vec4<u32> = pixels_at_0(&(_S92), word_0, _S91);
    var sums_28 : vec4<u32> = sums_27 + _S93;
    var _S94 : u32 = _S7 + u32(29);
    var _S95 : IntegralParameters_std140_0 = entryPointParams_0.parameters_0;
    var _S96 : vec4<u32> = pixels_at_0(&(_S95), word_0, _S94);
    var sums_29 : vec4<u32> = sums_28 + _S96;
    var _S97 : u32 = _S7 + u32(30);
    var _S98 : IntegralParameters_std140_0 = entryPointParams_0.parameters_0;
    var _S99 : vec4<u32> = pixels_at_0(&(_S98), word_0, _S97);
    var sums_30 : vec4<u32> = sums_29 + _S99;
    var _S100 : u32 = _S7 + u32(31);
    var _S101 : IntegralParameters_std140_0 = entryPointParams_0.parameters_0;
    var _S102 : vec4<u32> = pixels_at_0(&(_S101), word_0, _S100);
    entryPointParams_strips_0[strip_0 * entryPointParams_0.parameters_0.pitch_0 + word_0] = sums_30 + _S102;
    return;
}

