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

@binding(2) @group(0) var<storage, read> entryPointParams_strips_0 : array<vec4<u32>>;

@binding(3) @group(0) var<storage, read_write> entryPointParams_sums_0 : array<vec4<u32>>;

fn pixels_at_0( _S1 : ptr<function, IntegralParameters_std140_0>,  _S2 : u32,  _S3 : u32) -> vec4<u32>
{
    var pixels_0 : u32 = entryPointParams_image_0[((*_S1).first_row_0 + min(_S3, (*_S1).rows_0 - u32(1))) * (*_S1).image_pitch_0 + min(_S2, (*_S1).image_pitch_0 - u32(1))];
    return (vec4<u32>(pixels_0, (pixels_0 >> (u32(8))), (pixels_0 >> (u32(16))), (pixels_0 >> (u32(24)))) & (vec4<u32>(u32(255))));
}

@compute
@workgroup_size(128, 1, 1)
fn sum_columns(@builtin(workgroup_id) group_0 : vec3<u32>, @builtin(local_invocation_index) thread_0 : u32)
{
    var groups_x_0 : u32 = (entryPointParams_0.parameters_0.pitch_0 + u32(128) - u32(1)) / u32(128);
    var _S4 : u32 = group_0.x;
    var _S5 : u32 = _S4 % groups_x_0;
    var word_0 : u32 = _S5 * u32(128) + thread_0;
    var _S6 : u32 = _S4 / groups_x_0;
    if(word_0 >= (entryPointParams_0.parameters_0.pitch_0))
    {
        return;
    }
    var _S7 : vec4<u32> = vec4<u32>(vec4<i32>(i32(0)));
    var earlier_0 : u32 = u32(0);
    var above_0 : vec4<u32> = _S7;
    for(;;)
    {
        if(earlier_0 < _S6)
        {
        }
        else
        {
            break;
        }
        var above_1 : vec4<u32> = above_0 + entryPointParams_strips_0[earlier_0 * entryPointParams_0.parameters_0.pitch_0 + word_0];
        earlier_0 = earlier_0 + u32(1);
        above_0 = above_1;
    }
    var _S8 : u32 = _S6 * u32(32);
    if(_S8 < (entryPointParams_0.parameters_0.rows_0 + u32(2)))
    {
        entryPointParams_sums_0[_S8 * entryPointParams_0.parameters_0.pitch_0 + word_0] = above_0;
    }
    var _S9 : IntegralParameters_std140_0 = entryPointParams_0.parameters_0;
    var _S10 : vec4<u32> = pixels_at_0(&(_S9), word_0, _S8);
    var above_2 : vec4<u32> = above_0 + _S10;
    var row_0 : u32 = _S8 + u32(1);
    if(row_0 < (entryPointParams_0.parameters_0.rows_0 + u32(2)))
    {
        entryPointParams_sums_0[row_0 * entryPointParams_0.parameters_0.pitch_0 + word_0] = above_2;
    }
    var _S11 : IntegralParameters_std140_0 = entryPointParams_0.parameters_0;
    var _S12 : vec4<u32> = pixels_at_0(&(_S11), word_0, row_0);
    var above_3 : vec4<u32> = above_2 + _S12;
    var row_1 : u32 = _S8 + u32(2);
    if(row_1 < (entryPointParams_0.parameters_0.rows_0 + u32(2)))
    {
        entryPointParams_sums_0[row_1 * entryPointParams_0.parameters_0.pitch_0 + word_0] = above_3;
    }
    var _S13 : IntegralParameters_std140_0 = entryPointParams_0.parameters_0;
    var _S14 : vec4<u32> = pixels_at_0(&(_S13), word_0, row_1);
    var above_4 : vec4<u32> = above_3 + _S14;
    var row_2 : u32 = _S8 + u32(3);
    if(row_2 < (entryPointParams_0.parameters_0.rows_0 + u32(2)))
    {
        entryPointParams_sums_0[row_2 * entryPointParams_0.parameters_0.pitch_0 + word_0] = above_4;
    }
    var _S15 : IntegralParameters_std140_0 = entryPointParams_0.parameters_0;
    var _S16 : vec4<u32> = pixels_at_0(&(_S15), word_0, row_2);
    var above_5 : vec4<u32> = above_4 + _S16;
    var row_3 : u32 = _S8 + u32(4);
    if(row_3 < (entryPointParams_0.parameters_0.rows_0 + u32(2)))
    {
        entryPointParams_sums_0[row_3 * entryPointParams_0.parameters_0.pitch_0 + word_0] = above_5;
    }
    var _S17 : IntegralParameters_std140_0 = entryPointParams_0.parameters_0;
    var _S18 : vec4<u32> = pixels_at_0(&(_S17), word_0, row_3);
    var above_6 : vec4<u32> = above_5 + _S18;
    var row_4 : u32 = _S8 + u32(5);
    if(row_4 < (entryPointParams_0.parameters_0.rows_0 + u32(2)))
    {
        entryPointParams_sums_0[row_4 * entryPointParams_0.parameters_0.pitch_0 + word_0] = above_6;
    }
    var _S19 : IntegralParameters_std140_0 = entryPointParams_0.parameters_0;
    var _S20 : vec4<u32> = pixels_at_0(&(_S19), word_0, row_4);
    var above_7 : vec4<u32> = above_6 + _S20;
    var row_5 : u32 = _S8 + u32(6);
    if(row_5 < (entryPointParams_0.parameters_0.rows_0 + u32(2)))
    {
        entryPointParams_sums_0[row_5 * entryPointParams_0.parameters_0.pitch_0 + word_0] = above_7;
    }
    var _S21 : IntegralParameters_std140_0 = entryPointParams_0.parameters_0;
    var _S22 : vec4<u32> = pixels_at_0(&(_S21), word_0, row_5);
    var above_8 : vec4<u32> = above_7 + _S22;
    var row_6 : u32 = _S8 + u32(7);
    if(row_6 < (entryPointParams_0.parameters_0.rows_0 + u32(2)))
    {
        entryPointParams_sums_0[row_6 * entryPointParams_0.parameters_0.pitch_0 + word_0] = above_8;
    }
    var _S23 : IntegralParameters_std140_0 = entryPointParams_0.parameters_0;
    var _S24 : vec4<u32> = pixels_at_0(&(_S23), word_0, row_6);
    var above_9 : vec4<u32> = above_8 + _S24;
    var row_7 : u32 = _S8 + u32(8);
    if(row_7 < (entryPointParams_0.parameters_0.rows_0 + u32(2)))
    {
        entryPointParams_sums_0[row_7 * entryPointParams_0.parameters_0.pitch_0 + word_0] = above_9;
    }
    var _S25 : IntegralParameters_std140_0 = entryPointParams_0.parameters_0;
    var _S26 : vec4<u32> = pixels_at_0(&(_S25), word_0, row_7);
    var above_10 : vec4<u32> = above_9 + _S26;
    var row_8 : u32 = _S8 + u32(9);
    if(row_8 < (entryPointParams_0.parameters_0.rows_0 + u32(2)))
    {
        entryPointParams_sums_0[row_8 * entryPointParams_0.parameters_0.pitch_0 + word_0] = above_10;
    }
    var _S27 : IntegralParameters_std140_0 = entryPointParams_0.parameters_0;
    var _S28 : vec4<u32> = pixels_at_0(&(_S27), word_0, row_8);
    var above_11 : vec4<u32> = above_10 + _S28;
    var row_9 : u32 = _S8 + u32(10);
    if(row_9 < (entryPointParams_0.parameters_0.rows_0 + u32(2)))
    {
        entryPointParams_sums_0[row_9 * entryPointParams_0.parameters_0.pitch_0 + word_0] = above_11;
    }
    var _S29 : IntegralParameters_std140_0 = entryPointParams_0.parameters_0;
    var _S30 : vec4<u32> = pixels_at_0(&(_S29), word_0, row_9);
    var above_12 : vec4<u32> = above_11 + _S30;
    var row_10 : u32 = _S8 + u32(11);
    if(row_10 < (entryPointParams_0.parameters_0.rows_0 + u32(2)))
    {
        entryPointParams_sums_0[row_10 * entryPointParams_0.parameters_0.pitch_0 + word_0] = above_12;
    }
    var _S31 : IntegralParameters_std140_0 = entryPointParams_0.parameters_0;
    var _S32 : vec4<u32> = pixels_at_0(&(_S31), word_0, row_10);
    var above_13 : vec4<u32> = above_12 + _S32;
    var row_11 : u32 = _S8 + u32(12);
    if(row_11 < (entryPointParams_0.parameters_0.rows_0 + u32(2)))
    {
        entryPointParams_sums_0[row_11 * entryPointParams_0.parameters_0.pitch_0 + word_0] = above_13;
    }
    var _S33 : IntegralParameters_std140_0 = entryPointParams_0.parameters_0;
    var _S34 : vec4<u32> = pixels_at_0(&(_S33), word_0, row_11);
    var above_14 : vec4<u32> = above_13 + _S34;
    var row_12 : u32 = _S8 + u32(13);
    if(row_12 < (entryPointParams_0.parameters_0.rows_0 + u32(2)))
    {
        entryPointParams_sums_0[row_12 * entryPointParams_0.parameters_0.pitch_0 + word_0] = above_14;
    }
    var _S35 : IntegralParameters_std140_0 = entryPointParams_0.parameters_0;
    var _S36 : vec4<u32> = pixels_at_0(&(_S35), word_0, row_12);
    var above_15 : vec4<u32> = above_14 + _S36;
    var row_13 : u32 = _S8 + u32(14);
    if(row_13 < (entryPointParams_0.parameters_0.rows_0 + u32(2)))
    {
        entryPointParams_sums_0[row_13 * entryPointParams_0.parameters_0.pitch_0 + word_0] = above_15;
    }
    var _S37 : IntegralParameters_std140_0 = entryPointParams_0.parameters_0;
    var _S38 : vec4<u32> = pixels_at_0(&(_S37), word_0, row_13);
    var above_16 : vec4<u32> = above_15 + _S38;
    var row_14 : u32 = _S8 + u32(15);
    if(row_14 < (entryPointParams_0.parameters_0.rows_0 + u32(2)))
    {
        entryPointParams_sums_0[row_14 * entryPointParams_0.parameters_0.pitch_0 + word_0] = above_16;
    }
    var _S39 : IntegralParameters_std140_0 = entryPointParams_0.parameters_0;
    var _S40 : vec4<u32> = pixels_at_0(&(_S39), word_0, row_14);
    var above_17 : vec4<u32> = above_16 + _S40;
    var row_15 : u32 = _S8 + u32(16);
    if(row_15 < (entryPointParams_0.parameters_0.rows_0 + u32(2)))
    {
        entryPointParams_sums_0[row_15 * entryPointParams_0.parameters_0.pitch_0 + word_0] = above_17;
    }
    var _S41 : IntegralParameters_std140_0 = entryPointParams_0.parameters_0;
    var _S42 : vec4<u32> = pixels_at_0(&(_S41), word_0, row_15);
    var above_18 : vec4<u32> = above_17 + _S42;
    var row_16 : u32 = _S8 + u32(17);
    if(row_16 < (entryPointParams_0.parameters_0.rows_0 + u32(2)))
    {
        entryPointParams_sums_0[row_16 * entryPointParams_0.parameters_0.pitch_0 + word_0] = above_18;
    }
    var _S43 : IntegralParameters_std140_0 = entryPointParams_0.parameters_0;
    var _S44 : vec4<u32> = pixels_at_0(&(_S43), word_0, row_16);
    var above_19 : vec4<u32> = above_18 + _S44;
    var row_17 : u32 = _S8 + u32(18);
    if(row_17 < (entryPointParams_0.parameters_0.rows_0 + u32(2)))
    {
        entryPointParams_sums_0[row_17 * entryPointParams_0.parameters_0.pitch_0 + word_0] = above_19;
    }
    var _S45 : IntegralParameters_std140_0 = entryPointParams_0.parameters_0;
    var _S46 : vec4<u32> = pixels_at_0(&(_S45), word_0, row_17);
    var above_20 : vec4<u32> = above_19 + _S46;
    var row_18 : u32 = _S8 + u32(19);
    if(row_18 < (entryPointParams_0.parameters_0.rows_0 + u32(2)))
    {
        entryPointParams_sums_0[row_18 * entryPointParams_0.parameters_0.pitch_0 + word_0] = above_20;
    }
    var _S47 : IntegralParameters_std140_0 = entryPointParams_0.parameters_0;
    var _S48 : vec4<u32> = pixels_at_0(&(_S47), word_0, row_18);
    var above_21 : vec4<u32> = above_20 + _S48;
    var row_19 : u32 = _S8 + u32(20);
    if(row_19 < (entryPointParams_0.parameters_0.rows_0 + u32(2)))
    {
        entryPointParams_sums_0[row_19 * entryPointParams_0.parameters_0.pitch_0 + word_0] = above_21;
    }
    var _S49 : IntegralParameters_std140_0 = entryPointParams_0.parameters_0;
    var _S50 : vec4<u32> = pixels_at_0(&(_S49), word_0, row_19);
    var above_22 : vec4<u32> = above_21 + _S50;
    var row_20 : u32 = _S8 + u32(21);
    if(row_20 < (entryPointParams_0.parameters_0.rows_0 + u32(2)))
    {
        entryPointParams_sums_0[row_20 * entryPointParams_0.parameters_0.pitch_0 + word_0] = above_22;
    }
    var _S51 : IntegralParameters_std140_0 = entryPointParams_0.parameters_0;
    var _S52 : vec4<u32> = pixels_at_0(&(_S51), word_0, row_20);
    var above_23 : vec4<u32> = above_22 + _S52;
    var row_21 : u32 = _S8 + u32(22);
    if(row_21 < (entryPointParams_0.parameters_0.rows_0 + u32(2)))
    {
        entryPointParams_sums_0[row_21 * entryPointParams_0.parameters_0.pitch_0 + word_0] = above_23;
    }
    var _S53 : IntegralParameters_std140_0 = entryPointParams_0.parameters_0;
    var _S54 : vec4<u32> = pixels_at_0(&(_S53), word_0, row_21);
    var above_24 : vec4<u32> = above_23 + _S54;
    var row_22 : u32 = _S8 + u32(23);
    if(row_22 < (entryPointParams_0.parameters_0.rows_0 + u32(2)))
    {
        entryPointParams_sums_0[row_22 * entryPointParams_0.parameters_0.pitch_0 + word_0] = above_24;
    }
    var _S55 : IntegralParameters_std140_0 = entryPointParams_0.parameters_0;
    var _S56 : vec4<u32> = pixels_at_0(&(_S55), word_0, row_22);
    var above_25 : vec4<u32> = above_24 + _S56;
    var row_23 : u32 = _S8 + u32(24);
    if(row_23 < (entryPointParams_0.parameters_0.rows_0 + u32(2)))
    {
        entryPointParams_sums_0[row_23 * entryPointParams_0.parameters_0.pitch_0 + word_0] = above_25;
    }
    var _S57 : IntegralParameters_std140_0 = entryPointParams_0.parameters_0;
    var _S58 : vec4<u32> = pixels_at_0(&(_S57), word_0, row_23);
    var above_26 : vec4<u32> = above_25 + _S58;
    var row_24 : u32 = _S8 + u32(25);
    if(row_24 < (entryPointParams_0.parameters_0.rows_0 + u32(2)))
    {
        entryPointParams_sums_0[row_24 * entryPointParams_0.parameters_0.pitch_0 + word_0] = above_26;
    }
    var _S59 : IntegralParameters_std140_0 = entryPointParams_0.parameters_0;
    var _S60 : vec4<u32> = pixels_at_0(&(_S59), word_0, row_24);
    var above_27 : vec4<u32> = above_26 + _S60;
    var row_25 : u32 = _S8 + u32(26);
    if(row_25 < (entryPointParams_0.parameters_0.rows_0 + u32(2)))
    {
        entryPointParams_sums_0[row_25 * entryPointParams_0.parameters_0.pitch_0 + word_0] = above_27;
    }
    var _S61 : IntegralParameters_std140_0 = entryPointParams_0.parameters_0;
    var _S62 : vec4<u32> = pixels_at_0(&(_S61), word_0, row_25);
    var above_28 : vec4<u32> = above_27 + _S62;
    var row_26 : u32 = _S8 + u32(27);
    if(row_26 < (entryPointParams_0.parameters_0.rows_0 + u32(2)))
    {
        entryPointParams_sums_0[row_26 * entryPointParams_0.parameters_0.pitch_0 + word_0] = above_28;
    }
    var _S63 : IntegralParameters_std140_0 = entryPointParams_0.parameters_0;
    var _S64 : vec4<u32> = pixels_at_0(&(_S63), word_0, row_26);
    var above_29 : vec4<u32> = above_28 + _S64;
    var row_27 : u32 = _S8 + u32(28);
    if(row_27 < (entryPointParams_0.parameters_0.rows_0 + u32(2)))
    {
        entryPointParams_sums_0[row_27 * entryPointParams_0.parameters_0.pitch_0 + word_0] = above_29;
    }
    var _S65 : IntegralParameters_std140_0 = entryPointParams_0.parameters_0;
    var _S66 : vec4<u32> = pixels_at_0(&(_S65), word_0, row_27);
    var above_30 : vec4<u32> = above_29 + _S66;
    var row_28 : u32 = _S8 + u32(29);
    if(row_28 < (entryPointParams_0.parameters_0.rows_0 + u32(2)))
    {
        entryPointParams_sums_0[row_28 * entryPointParams_0.parameters_0.pitch_0 + word_0] = above_30;
    }
    var _S67 : IntegralParameters_std140_0 = entryPointParams_0.parameters_0;
    var _S68 : vec4<u32> = pixels_at_0(&(_S67), word_0, row_28);
    var above_31 : vec4<u32> = above_30 + _S68;
    var row_29 : u32 = _S8 + u32(30);
    if(row_29 < (entryPointParams_0.parameters_0.rows_0 + u32(2)))
    {
        entryPointParams_sums_0[row_29 * entryPointParams_0.parameters_0.pitch_0 + word_0] = above_31;
    }
    var _S69 : IntegralParameters_std140_0 = entryPointParams_0.parameters_0;
    var _S70 : vec4<u32> = pixels_at_0(&(_S69), word_0, row_29);
    var above_32 : vec4<u32> = above_31 + _S70;
    var row_30 : u32 = _S8 + u32(31);
    if(row_30 < (entryPointParams_0.parameters_0.rows_0 + u32(2)))
    {
        entryPointParams_sums_0[row_30 * entryPointParams_0.parameters_0.pitch_0 + word_0] = above_32;
    }
    return;
}

