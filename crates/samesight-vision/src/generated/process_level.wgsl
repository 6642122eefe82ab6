struct LevelParameters_std140_0
{
    @align(16) width_0 : u32,
    @align(4) height_0 : u32,
    @align(8) pitch_0 : u32,
    @align(4) source_top_0 : u32,
    @align(16) source_bottom_0 : u32,
    @align(4) top_0 : u32,
    @align(8) bottom_0 : u32,
    @align(4) smoothed_start_0 : u32,
    @align(16) step_0 : u32,
    @align(4) next_pitch_0 : u32,
    @align(8) next_height_0 : u32,
    @align(4) capacity_0 : u32,
    @align(16) threshold_0 : u32,
    @align(4) number_0 : u32,
    @align(8) bias_0 : u32,
    @align(4) scale_power_0 : u32,
    @align(16) scale_factor_0 : u32,
    @align(4) mask_pitch_0 : u32,
};

struct EntryPointParams_std140_0
{
    @align(16) parameters_0 : LevelParameters_std140_0,
};

@binding(0) @group(0) var<uniform> entryPointParams_0 : EntryPointParams_std140_0;
@binding(1) @group(0) var<storage, read> entryPointParams_source_0 : array<u32>;

@binding(2) @group(0) var<storage, read> entryPointParams_mask_0 : array<u32>;

@binding(3) @group(0) var<storage, read_write> entryPointParams_smoothed_0 : array<u32>;

@binding(4) @group(0) var<storage, read_write> entryPointParams_next_0 : array<u32>;

@binding(5) @group(0) var<storage, read_write> entryPointParams_count_0 : array<atomic<u32>>;

@binding(6) @group(0) var<storage, read_write> entryPointParams_corners_0 : array<vec4<u32>>;

fn firstbithigh_0( value_0 : u32) -> u32
{
    var _S1 : u32 = firstLeadingBit(value_0);
    return _S1;
}

var<workgroup> tile_0 : array<u32, i32(1120)>;

var<workgroup> excess_0 : array<atomic<u32>, i32(1000)>;

var<workgroup> candidate_count_0 : atomic<u32>;

var<workgroup> maximum_count_0 : atomic<u32>;

fn dot4_0( a_0 : u32,  b_0 : u32,  sum_0 : u32) -> u32
{
    return ((dot4U8Packed((a_0), (b_0)) + (sum_0)));
}

fn first_target_0( source_0 : u32,  step_1 : u32) -> u32
{
    var _S2 : u32 = (u32(512) * source_0 + u32(240) + step_1 - u32(1)) / step_1;
    return _S2 / u32(2);
}

fn source_of_0( target_0 : u32,  step_2 : u32) -> u32
{
    return ((u32(2) * target_0 + u32(1)) * step_2 - u32(240)) / u32(32);
}

fn slide_0( low_0 : u32,  high_0 : u32,  bytes_0 : u32) -> u32
{
    var _S3 : u32 = u32(8) * bytes_0;
    return (((low_0 >> (_S3))) | (((((high_0 << (u32(8)))) << ((u32(24) - _S3))))));
}

var<workgroup> candidates_0 : array<u32, i32(960)>;

fn find_candidates_0( threshold_1 : u32,  thread_0 : u32)
{
    var _S4 : u32 = (threshold_1 + u32(1)) / u32(2) * u32(16843009);
    var item_0 : u32 = thread_0;
    for(;;)
    {
        if(item_0 < u32(900))
        {
        }
        else
        {
            break;
        }
        var column_0 : u32 = item_0 % u32(18);
        var index_0 : u32 = (item_0 / u32(18) + u32(3)) * u32(20) + column_0;
        var centre_0 : u32 = ((((tile_0[index_0]) >> (u32(1)))) & (u32(2139062143)));
        var above_0 : u32 = centre_0 + _S4;
        var below_0 : u32 = ((centre_0 | (u32(2155905152)))) - _S4;
        var _S5 : u32 = ~above_0;
        var _S6 : i32 = i32(index_0);
        var ring_0 : u32 = ((tile_0[u32(_S6 + i32(-60))]) >> (u32(1)));
        var _S7 : u32 = (above_0 & (u32(2139062143)));
        var _S8 : u32 = (below_0 | (u32(2155905152)));
        var ring_1 : u32 = ((tile_0[u32(_S6 + i32(60))]) >> (u32(1)));
        var word_0 : u32 = u32(_S6 + i32(-1));
        var ring_2 : u32 = ((slide_0(tile_0[word_0], tile_0[word_0 + u32(1)], u32(1))) >> (u32(1)));
        var word_1 : u32 = u32(_S6);
        var ring_3 : u32 = ((slide_0(tile_0[word_1], tile_0[word_1 + u32(1)], u32(3))) >> (u32(1)));
        var word_2 : u32 = u32(_S6 + i32(-41));
        var ring_4 : u32 = ((slide_0(tile_0[word_2], tile_0[word_2 + u32(1)], u32(2))) >> (u32(1)));
        var word_3 : u32 = u32(_S6 + i32(40));
        var ring_5 : u32 = ((slide_0(tile_0[word_3], tile_0[word_3 + u32(1)], u32(2))) >> (u32(1)));
        var word_4 : u32 = u32(_S6 + i32(-40));
        var ring_6 : u32 = ((slide_0(tile_0[word_4], tile_0[word_4 + u32(1)], u32(2))) >> (u32(1)));
        var word_5 : u32 = u32(_S6 + i32(39));
        var ring_7 : u32 = ((slide_0(tile_0[word_5], tile_0[word_5 + u32(1)], u32(2))) >> (u32(1)));
        var flags_0 : u32 = (((((((((((_S5 & (((((u32(0) | ((((ring_0 | (u32(2155905152)))) - _S7)))) | ((((ring_1 | (u32(2155905152)))) - _S7))))))) & (((((u32(0) | ((((ring_2 | (u32(2155905152)))) - _S7)))) | ((((ring_3 | (u32(2155905152)))) - _S7))))))) & (((((u32(0) | ((((ring_4 | (u32(2155905152)))) - _S7)))) | ((((ring_5 | (u32(2155905152)))) - _S7))))))) & (((((u32(0) | ((((ring_6 | (u32(2155905152)))) - _S7)))) | ((((ring_7 | (u32(2155905152)))) - _S7))))))) | (((((((((below_0 & (((((u32(0) | ((_S8 - ((ring_0 & (u32(2139062143)))))))) | ((_S8 - ((ring_1 & (u32(2139062143))))))))))) & (((((u32(0) | ((_S8 - ((ring_2 & (u32(2139062143)))))))) | ((_S8 - ((ring_3 & (u32(2139062143))))))))))) & (((((u32(0) | ((_S8 - ((ring_4 & (u32(2139062143)))))))) | ((_S8 - ((ring_5 & (u32(2139062143))))))))))) & (((((u32(0) | ((_S8 - ((ring_6 & (u32(2139062143)))))))) | ((_S8 - ((ring_7 & (u32(2139062143)))))))))))))) & (select(select(u32(2155905152), u32(128), column_0 == u32(17)), u32(2147483648), column_0 == u32(0))));
        if(flags_0 != u32(0))
        {
            var _S9 : u32 = atomicAdd(&(candidate_count_0), countOneBits(flags_0));
            var slot_0 : u32;
            if(((((((flags_0 >> (u32(0)))) & (u32(128)))) != u32(0)) & ((_S9 < u32(960)))))
            {
                var _S10 : u32 = _S9 + u32(1);
                candidates_0[_S9] = u32(4) * index_0;
                slot_0 = _S10;
            }
            else
            {
                slot_0 = _S9;
            }
            var slot_1 : u32;
            if(((((((flags_0 >> (u32(8)))) & (u32(128)))) != u32(0)) & ((slot_0 < u32(960)))))
            {
                var _S11 : u32 = slot_0 + u32(1);
                candidates_0[slot_0] = u32(4) * index_0 + u32(1);
                slot_1 = _S11;
            }
            else
            {
                slot_1 = slot_0;
            }
            var slot_2 : u32;
            if(((((((flags_0 >> (u32(16)))) & (u32(128)))) != u32(0)) & ((slot_1 < u32(960)))))
            {
                var _S12 : u32 = slot_1 + u32(1);
                candidates_0[slot_1] = u32(4) * index_0 + u32(2);
                slot_2 = _S12;
            }
            else
            {
                slot_2 = slot_1;
            }
            if(((((((flags_0 >> (u32(24)))) & (u32(128)))) != u32(0)) & ((slot_2 < u32(960)))))
            {
                candidates_0[slot_2] = u32(4) * index_0 + u32(3);
            }
        }
        item_0 = item_0 + u32(128);
    }
    return;
}

fn candidate_0( item_1 : u32,  all_0 : bool) -> u32
{
    if(all_0)
    {
        return (item_1 / u32(66) + u32(3)) * u32(80) + item_1 % u32(66) + u32(3);
    }
    return candidates_0[item_1];
}

fn pixel_0( offset_0 : u32) -> u32
{
    return ((((tile_0[offset_0 / u32(4)]) >> ((offset_0 % u32(4) * u32(8))))) & (u32(255)));
}

fn fast_score_0( offset_1 : u32) -> i32
{
    var ring_8 : array<i32, i32(16)>;
    var _S13 : i32 = i32(offset_1);
    var _S14 : i32 = i32(pixel_0(u32(_S13 + i32(-240))));
    ring_8[u32(0)] = _S14;
    var _S15 : i32 = i32(pixel_0(u32(_S13 + i32(-239))));
    ring_8[u32(1)] = _S15;
    var _S16 : i32 = i32(pixel_0(u32(_S13 + i32(-158))));
    ring_8[u32(2)] = _S16;
    var _S17 : i32 = i32(pixel_0(u32(_S13 + i32(-77))));
    ring_8[u32(3)] = _S17;
    var _S18 : i32 = i32(pixel_0(u32(_S13 + i32(3))));
    ring_8[u32(4)] = _S18;
    var _S19 : i32 = i32(pixel_0(u32(_S13 + i32(83))));
    ring_8[u32(5)] = _S19;
    var _S20 : i32 = i32(pixel_0(u32(_S13 + i32(162))));
    ring_8[u32(6)] = _S20;
    var _S21 : i32 = i32(pixel_0(u32(_S13 + i32(241))));
    ring_8[u32(7)] = _S21;
    var _S22 : i32 = i32(pixel_0(u32(_S13 + i32(240))));
    ring_8[u32(8)] = _S22;
    var _S23 : i32 = i32(pixel_0(u32(_S13 + i32(239))));
    ring_8[u32(9)] = _S23;
    var _S24 : i32 = i32(pixel_0(u32(_S13 + i32(158))));
    ring_8[u32(10)] = _S24;
    var _S25 : i32 = i32(pixel_0(u32(_S13 + i32(77))));
    ring_8[u32(11)] = _S25;
    var _S26 : i32 = i32(pixel_0(u32(_S13 + i32(-3))));
    ring_8[u32(12)] = _S26;
    var _S27 : i32 = i32(pixel_0(u32(_S13 + i32(-83))));
    ring_8[u32(13)] = _S27;
    var _S28 : i32 = i32(pixel_0(u32(_S13 + i32(-162))));
    ring_8[u32(14)] = _S28;
    var _S29 : i32 = i32(pixel_0(u32(_S13 + i32(-241))));
    ring_8[u32(15)] = _S29;
    var twos_0 : array<vec2<i32>, i32(8)>;
    var _S30 : i32 = min(_S15, _S16);
    var _S31 : i32 = max(_S15, _S16);
    twos_0[u32(0)] = vec2<i32>(_S30, _S31);
    var _S32 : i32 = min(_S17, _S18);
    var _S33 : i32 = max(_S17, _S18);
    twos_0[u32(1)] = vec2<i32>(_S32, _S33);
    var _S34 : i32 = min(_S19, _S20);
    var _S35 : i32 = max(_S19, _S20);
    twos_0[u32(2)] = vec2<i32>(_S34, _S35);
    var _S36 : i32 = min(_S21, _S22);
    var _S37 : i32 = max(_S21, _S22);
    twos_0[u32(3)] = vec2<i32>(_S36, _S37);
    var _S38 : i32 = min(_S23, _S24);
    var _S39 : i32 = max(_S23, _S24);
    twos_0[u32(4)] = vec2<i32>(_S38, _S39);
    var _S40 : i32 = min(_S25, _S26);
    var _S41 : i32 = max(_S25, _S26);
    twos_0[u32(5)] = vec2<i32>(_S40, _S41);
    var _S42 : i32 = min(_S27, _S28);
    var _S43 : i32 = max(_S27, _S28);
    twos_0[u32(6)] = vec2<i32>(_S42, _S43);
    var _S44 : i32 = min(_S29, _S14);
    var _S45 : i32 = max(_S29, _S14);
    twos_0[u32(7)] = vec2<i32>(_S44, _S45);
    var fours_0 : array<vec2<i32>, i32(8)>;
    var _S46 : i32 = min(_S30, _S32);
    var _S47 : i32 = max(_S31, _S33);
    fours_0[u32(0)] = vec2<i32>(_S46, _S47);
    var _S48 : i32 = min(_S32, _S34);
    var _S49 : i32 = max(_S33, _S35);
    fours_0[u32(1)] = vec2<i32>(_S48, _S49);
    var _S50 : i32 = min(_S34, _S36);
    var _S51 : i32 = max(_S35, _S37);
    fours_0[u32(2)] = vec2<i32>(_S50, _S51);
    var _S52 : i32 = min(_S36, _S38);
    var _S53 : i32 = max(_S37, _S39);
    fours_0[u32(3)] = vec2<i32>(_S52, _S53);
    var _S54 : i32 = min(_S38, _S40);
    var _S55 : i32 = max(_S39, _S41);
    fours_0[u32(4)] = vec2<i32>(_S54, _S55);
    var _S56 : i32 = min(_S40, _S42);
    var _S57 : i32 = max(_S41, _S43);
    fours_0[u32(5)] = vec2<i32>(_S56, _S57);
    var _S58 : i32 = min(_S42, _S44);
    var _S59 : i32 = max(_S43, _S45);
    fours_0[u32(6)] = vec2<i32>(_S58, _S59);
    var _S60 : i32 = min(_S44, _S30);
    var _S61 : i32 = max(_S45, _S31);
    fours_0[u32(7)] = vec2<i32>(_S60, _S61);
    var centre_1 : i32 = i32(pixel_0(offset_1));
    return max(max(max(max(max(max(max(max(max(i32(0), min(min(_S46, _S50), max(_S14, _S23))), min(min(_S48, _S52), max(_S16, _S25))), min(min(_S50, _S54), max(_S18, _S27))), min(min(_S52, _S56), max(_S20, _S29))), min(min(_S54, _S58), max(_S22, _S15))), min(min(_S56, _S60), max(_S24, _S17))), min(min(_S58, _S46), max(_S26, _S19))), min(min(_S60, _S48), max(_S28, _S21))) - centre_1, centre_1 - min(min(min(min(min(min(min(min(i32(255), max(max(_S47, _S51), min(_S14, _S23))), max(max(_S49, _S53), min(_S16, _S25))), max(max(_S51, _S55), min(_S18, _S27))), max(max(_S53, _S57), min(_S20, _S29))), max(max(_S55, _S59), min(_S22, _S15))), max(max(_S57, _S61), min(_S24, _S17))), max(max(_S59, _S47), min(_S26, _S19))), max(max(_S61, _S49), min(_S28, _S21))));
}

fn excess_about_0( offset_2 : u32) -> vec3<i32>
{
    var first_0 : u32 = offset_2 - u32(1) - u32(240);
    var _S62 : u32 = atomicLoad(&(excess_0[first_0 / u32(4)]));
    var _S63 : u32 = atomicLoad(&(excess_0[first_0 / u32(4) + u32(1)]));
    var word_6 : u32 = slide_0(_S62, _S63, first_0 % u32(4));
    return vec3<i32>((vec3<u32>(word_6, (word_6 >> (u32(8))), (word_6 >> (u32(16)))) & (vec3<u32>(u32(255)))));
}

var<workgroup> maxima_0 : array<u32, i32(768)>;

fn harris_sums_0( offset_3 : u32) -> vec3<i32>
{
    var _S64 : array<i32, i32(7)> = array<i32, i32(7)>(i32(0), i32(0), i32(0), i32(0), i32(0), i32(0), i32(0));
    var gaps_0 : array<array<i32, i32(7)>, i32(2)>;
    gaps_0[i32(0)] = _S64;
    gaps_0[i32(1)] = _S64;
    var blurs_0 : array<array<i32, i32(7)>, i32(2)>;
    blurs_0[i32(0)] = _S64;
    blurs_0[i32(1)] = _S64;
    var pixels_0 : array<i32, i32(9)>;
    var _S65 : u32 = offset_3 - u32(320) - u32(4);
    var _S66 : i32 = i32(pixel_0(_S65));
    pixels_0[u32(0)] = _S66;
    var _S67 : i32 = i32(pixel_0(_S65 + u32(1)));
    pixels_0[u32(1)] = _S67;
    var _S68 : i32 = i32(pixel_0(_S65 + u32(2)));
    pixels_0[u32(2)] = _S68;
    var _S69 : i32 = i32(pixel_0(_S65 + u32(3)));
    pixels_0[u32(3)] = _S69;
    var _S70 : i32 = i32(pixel_0(_S65 + u32(4)));
    pixels_0[u32(4)] = _S70;
    var _S71 : i32 = i32(pixel_0(_S65 + u32(5)));
    pixels_0[u32(5)] = _S71;
    var _S72 : i32 = i32(pixel_0(_S65 + u32(6)));
    pixels_0[u32(6)] = _S72;
    var _S73 : i32 = i32(pixel_0(_S65 + u32(7)));
    pixels_0[u32(7)] = _S73;
    var _S74 : i32 = i32(pixel_0(_S65 + u32(8)));
    pixels_0[u32(8)] = _S74;
    var blur_0 : i32 = _S66 + i32(2) * _S67 + _S68;
    gaps_0[u32(0)][u32(0)] = _S68 - _S66;
    blurs_0[u32(0)][u32(0)] = blur_0;
    var blur_1 : i32 = _S67 + i32(2) * _S68 + _S69;
    gaps_0[u32(0)][u32(1)] = _S69 - _S67;
    blurs_0[u32(0)][u32(1)] = blur_1;
    var blur_2 : i32 = _S68 + i32(2) * _S69 + _S70;
    gaps_0[u32(0)][u32(2)] = _S70 - _S68;
    blurs_0[u32(0)][u32(2)] = blur_2;
    var blur_3 : i32 = _S69 + i32(2) * _S70 + _S71;
    gaps_0[u32(0)][u32(3)] = _S71 - _S69;
    blurs_0[u32(0)][u32(3)] = blur_3;
    var blur_4 : i32 = _S70 + i32(2) * _S71 + _S72;
    gaps_0[u32(0)][u32(4)] = _S72 - _S70;
    blurs_0[u32(0)][u32(4)] = blur_4;
    var blur_5 : i32 = _S71 + i32(2) * _S72 + _S73;
    gaps_0[u32(0)][u32(5)] = _S73 - _S71;
    blurs_0[u32(0)][u32(5)] = blur_5;
    var blur_6 : i32 = _S72 + i32(2) * _S73 + _S74;
    gaps_0[u32(0)][u32(6)] = _S74 - _S72;
    blurs_0[u32(0)][u32(6)] = blur_6;
    var pixels_1 : array<i32, i32(9)>;
    var _S75 : u32 = _S65 + u32(80);
    var _S76 : i32 = i32(pixel_0(_S75));
    pixels_1[u32(0)] = _S76;
    var _S77 : i32 = i32(pixel_0(_S75 + u32(1)));
    pixels_1[u32(1)] = _S77;
    var _S78 : i32 = i32(pixel_0(_S75 + u32(2)));
    pixels_1[u32(2)] = _S78;
    var _S79 : i32 = i32(pixel_0(_S75 + u32(3)));
    pixels_1[u32(3)] = _S79;
    var _S80 : i32 = i32(pixel_0(_S75 + u32(4)));
    pixels_1[u32(4)] = _S80;
    var _S81 : i32 = i32(pixel_0(_S75 + u32(5)));
    pixels_1[u32(5)] = _S81;
    var _S82 : i32 = i32(pixel_0(_S75 + u32(6)));
    pixels_1[u32(6)] = _S82;
    var _S83 : i32 = i32(pixel_0(_S75 + u32(7)));
    pixels_1[u32(7)] = _S83;
    var _S84 : i32 = i32(pixel_0(_S75 + u32(8)));
    pixels_1[u32(8)] = _S84;
    var blur_7 : i32 = _S76 + i32(2) * _S77 + _S78;
    gaps_0[u32(1)][u32(0)] = _S78 - _S76;
    blurs_0[u32(1)][u32(0)] = blur_7;
    var blur_8 : i32 = _S77 + i32(2) * _S78 + _S79;
    gaps_0[u32(1)][u32(1)] = _S79 - _S77;
    blurs_0[u32(1)][u32(1)] = blur_8;
    var blur_9 : i32 = _S78 + i32(2) * _S79 + _S80;
    gaps_0[u32(1)][u32(2)] = _S80 - _S78;
    blurs_0[u32(1)][u32(2)] = blur_9;
    var blur_10 : i32 = _S79 + i32(2) * _S80 + _S81;
    gaps_0[u32(1)][u32(3)] = _S81 - _S79;
    blurs_0[u32(1)][u32(3)] = blur_10;
    var blur_11 : i32 = _S80 + i32(2) * _S81 + _S82;
    gaps_0[u32(1)][u32(4)] = _S82 - _S80;
    blurs_0[u32(1)][u32(4)] = blur_11;
    var blur_12 : i32 = _S81 + i32(2) * _S82 + _S83;
    gaps_0[u32(1)][u32(5)] = _S83 - _S81;
    blurs_0[u32(1)][u32(5)] = blur_12;
    var gap_0 : i32 = _S84 - _S82;
    var blur_13 : i32 = _S82 + i32(2) * _S83 + _S84;
    gaps_0[u32(1)][u32(6)] = gap_0;
    blurs_0[u32(1)][u32(6)] = blur_13;
    var pixels_2 : array<i32, i32(9)>;
    var _S85 : u32 = _S65 + u32(160);
    var _S86 : i32 = i32(pixel_0(_S85));
    pixels_2[u32(0)] = _S86;
    var _S87 : i32 = i32(pixel_0(_S85 + u32(1)));
    pixels_2[u32(1)] = _S87;
    var _S88 : i32 = i32(pixel_0(_S85 + u32(2)));
    pixels_2[u32(2)] = _S88;
    var _S89 : i32 = i32(pixel_0(_S85 + u32(3)));
    pixels_2[u32(3)] = _S89;
    var _S90 : i32 = i32(pixel_0(_S85 + u32(4)));
    pixels_2[u32(4)] = _S90;
    var _S91 : i32 = i32(pixel_0(_S85 + u32(5)));
    pixels_2[u32(5)] = _S91;
    var _S92 : i32 = i32(pixel_0(_S85 + u32(6)));
    pixels_2[u32(6)] = _S92;
    var _S93 : i32 = i32(pixel_0(_S85 + u32(7)));
    pixels_2[u32(7)] = _S93;
    var _S94 : i32 = i32(pixel_0(_S85 + u32(8)));
    pixels_2[u32(8)] = _S94;
    var gap_1 : i32 = _S88 - _S86;
    var blur_14 : i32 = _S86 + i32(2) * _S87 + _S88;
    var dx_0 : i32 = gaps_0[u32(0)][u32(0)] + i32(2) * gaps_0[u32(1)][u32(0)] + gap_1;
    var dy_0 : i32 = blur_14 - blurs_0[u32(0)][u32(0)];
    var _S95 : vec3<i32> = vec3<i32>(dx_0 * dx_0, dy_0 * dy_0, dx_0 * dy_0);
    gaps_0[u32(0)][u32(0)] = gap_1;
    blurs_0[u32(0)][u32(0)] = blur_14;
    var gap_2 : i32 = _S89 - _S87;
    var blur_15 : i32 = _S87 + i32(2) * _S88 + _S89;
    var dx_1 : i32 = gaps_0[u32(0)][u32(1)] + i32(2) * gaps_0[u32(1)][u32(1)] + gap_2;
    var dy_1 : i32 = blur_15 - blurs_0[u32(0)][u32(1)];
    var sums_0 : vec3<i32> = _S95 + vec3<i32>(dx_1 * dx_1, dy_1 * dy_1, dx_1 * dy_1);
    gaps_0[u32(0)][u32(1)] = gap_2;
    blurs_0[u32(0)][u32(1)] = blur_15;
    var gap_3 : i32 = _S90 - _S88;
    var blur_16 : i32 = _S88 + i32(2) * _S89 + _S90;
    var dx_2 : i32 = gaps_0[u32(0)][u32(2)] + i32(2) * gaps_0[u32(1)][u32(2)] + gap_3;
    var dy_2 : i32 = blur_16 - blurs_0[u32(0)][u32(2)];
    var sums_1 : vec3<i32> = sums_0 + vec3<i32>(dx_2 * dx_2, dy_2 * dy_2, dx_2 * dy_2);
    gaps_0[u32(0)][u32(2)] = gap_3;
    blurs_0[u32(0)][u32(2)] = blur_16;
    var gap_4 : i32 = _S91 - _S89;
    var blur_17 : i32 = _S89 + i32(2) * _S90 + _S91;
    var dx_3 : i32 = gaps_0[u32(0)][u32(3)] + i32(2) * gaps_0[u32(1)][u32(3)] + gap_4;
    var dy_3 : i32 = blur_17 - blurs_0[u32(0)][u32(3)];
    var sums_2 : vec3<i32> = sums_1 + vec3<i32>(dx_3 * dx_3, dy_3 * dy_3, dx_3 * dy_3);
    gaps_0[u32(0)][u32(3)] = gap_4;
    blurs_0[u32(0)][u32(3)] = blur_17;
    var gap_5 : i32 = _S92 - _S90;
    var blur_18 : i32 = _S90 + i32(2) * _S91 + _S92;
    var dx_4 : i32 = gaps_0[u32(0)][u32(4)] + i32(2) * gaps_0[u32(1)][u32(4)] + gap_5;
    var dy_4 : i32 = blur_18 - blurs_0[u32(0)][u32(4)];
    var sums_3 : vec3<i32> = sums_2 + vec3<i32>(dx_4 * dx_4, dy_4 * dy_4, dx_4 * dy_4);
    gaps_0[u32(0)][u32(4)] = gap_5;
    blurs_0[u32(0)][u32(4)] = blur_18;
    var gap_6 : i32 = _S93 - _S91;
    var blur_19 : i32 = _S91 + i32(2) * _S92 + _S93;
    var dx_5 : i32 = gaps_0[u32(0)][u32(5)] + i32(2) * gaps_0[u32(1)][u32(5)] + gap_6;
    var dy_5 : i32 = blur_19 - blurs_0[u32(0)][u32(5)];
    var sums_4 : vec3<i32> = sums_3 + vec3<i32>(dx_5 * dx_5, dy_5 * dy_5, dx_5 * dy_5);
    gaps_0[u32(0)][u32(5)] = gap_6;
    blurs_0[u32(0)][u32(5)] = blur_19;
    var gap_7 : i32 = _S94 - _S92;
    var blur_20 : i32 = _S92 + i32(2) * _S93 + _S94;
    var dx_6 : i32 = gaps_0[u32(0)][u32(6)] + i32(2) * gap_0 + gap_7;
    var dy_6 : i32 = blur_20 - blurs_0[u32(0)][u32(6)];
    var sums_5 : vec3<i32> = sums_4 + vec3<i32>(dx_6 * dx_6, dy_6 * dy_6, dx_6 * dy_6);
    gaps_0[u32(0)][u32(6)] = gap_7;
    blurs_0[u32(0)][u32(6)] = blur_20;
    var pixels_3 : array<i32, i32(9)>;
    var _S96 : u32 = _S65 + u32(240);
    var _S97 : i32 = i32(pixel_0(_S96));
    pixels_3[u32(0)] = _S97;
    var _S98 : i32 = i32(pixel_0(_S96 + u32(1)));
    pixels_3[u32(1)] = _S98;
    var _S99 : i32 = i32(pixel_0(_S96 + u32(2)));
    pixels_3[u32(2)] = _S99;
    var _S100 : i32 = i32(pixel_0(_S96 + u32(3)));
    pixels_3[u32(3)] = _S100;
    var _S101 : i32 = i32(pixel_0(_S96 + u32(4)));
    pixels_3[u32(4)] = _S101;
    var _S102 : i32 = i32(pixel_0(_S96 + u32(5)));
    pixels_3[u32(5)] = _S102;
    var _S103 : i32 = i32(pixel_0(_S96 + u32(6)));
    pixels_3[u32(6)] = _S103;
    var _S104 : i32 = i32(pixel_0(_S96 + u32(7)));
    pixels_3[u32(7)] = _S104;
    var _S105 : i32 = i32(pixel_0(_S96 + u32(8)));
    pixels_3[u32(8)] = _S105;
    var gap_8 : i32 = _S99 - _S97;
    var blur_21 : i32 = _S97 + i32(2) * _S98 + _S99;
    var dx_7 : i32 = gaps_0[u32(1)][u32(0)] + i32(2) * gaps_0[u32(0)][u32(0)] + gap_8;
    var dy_7 : i32 = blur_21 - blurs_0[u32(1)][u32(0)];
    var sums_6 : vec3<i32> = sums_5 + vec3<i32>(dx_7 * dx_7, dy_7 * dy_7, dx_7 * dy_7);
    gaps_0[u32(1)][u32(0)] = gap_8;
    blurs_0[u32(1)][u32(0)] = blur_21;
    var gap_9 : i32 = _S100 - _S98;
    var blur_22 : i32 = _S98 + i32(2) * _S99 + _S100;
    var dx_8 : i32 = gaps_0[u32(1)][u32(1)] + i32(2) * gaps_0[u32(0)][u32(1)] + gap_9;
    var dy_8 : i32 = blur_22 - blurs_0[u32(1)][u32(1)];
    var sums_7 : vec3<i32> = sums_6 + vec3<i32>(dx_8 * dx_8, dy_8 * dy_8, dx_8 * dy_8);
    gaps_0[u32(1)][u32(1)] = gap_9;
    blurs_0[u32(1)][u32(1)] = blur_22;
    var gap_10 : i32 = _S101 - _S99;
    var blur_23 : i32 = _S99 + i32(2) * _S100 + _S101;
    var dx_9 : i32 = gaps_0[u32(1)][u32(2)] + i32(2) * gaps_0[u32(0)][u32(2)] + gap_10;
    var dy_9 : i32 = blur_23 - blurs_0[u32(1)][u32(2)];
    var sums_8 : vec3<i32> = sums_7 + vec3<i32>(dx_9 * dx_9, dy_9 * dy_9, dx_9 * dy_9);
    gaps_0[u32(1)][u32(2)] = gap_10;
    blurs_0[u32(1)][u32(2)] = blur_23;
    var gap_11 : i32 = _S102 - _S100;
    var blur_24 : i32 = _S100 + i32(2) * _S101 + _S102;
    var dx_10 : i32 = gaps_0[u32(1)][u32(3)] + i32(2) * gaps_0[u32(0)][u32(3)] + gap_11;
    var dy_10 : i32 = blur_24 - blurs_0[u32(1)][u32(3)];
    var sums_9 : vec3<i32> = sums_8 + vec3<i32>(dx_10 * dx_10, dy_10 * dy_10, dx_10 * dy_10);
    gaps_0[u32(1)][u32(3)] = gap_11;
    blurs_0[u32(1)][u32(3)] = blur_24;
    var gap_12 : i32 = _S103 - _S101;
    var blur_25 : i32 = _S101 + i32(2) * _S102 + _S103;
    var dx_11 : i32 = gaps_0[u32(1)][u32(4)] + i32(2) * gaps_0[u32(0)][u32(4)] + gap_12;
    var dy_11 : i32 = blur_25 - blurs_0[u32(1)][u32(4)];
    var sums_10 : vec3<i32> = sums_9 + vec3<i32>(dx_11 * dx_11, dy_11 * dy_11, dx_11 * dy_11);
    gaps_0[u32(1)][u32(4)] = gap_12;
    blurs_0[u32(1)][u32(4)] = blur_25;
    var gap_13 : i32 = _S104 - _S102;
    var blur_26 : i32 = _S102 + i32(2) * _S103 + _S104;
    var dx_12 : i32 = gaps_0[u32(1)][u32(5)] + i32(2) * gaps_0[u32(0)][u32(5)] + gap_13;
    var dy_12 : i32 = blur_26 - blurs_0[u32(1)][u32(5)];
    var sums_11 : vec3<i32> = sums_10 + vec3<i32>(dx_12 * dx_12, dy_12 * dy_12, dx_12 * dy_12);
    gaps_0[u32(1)][u32(5)] = gap_13;
    blurs_0[u32(1)][u32(5)] = blur_26;
    var gap_14 : i32 = _S105 - _S103;
    var blur_27 : i32 = _S103 + i32(2) * _S104 + _S105;
    var dx_13 : i32 = gaps_0[u32(1)][u32(6)] + i32(2) * gap_7 + gap_14;
    var dy_13 : i32 = blur_27 - blurs_0[u32(1)][u32(6)];
    var sums_12 : vec3<i32> = sums_11 + vec3<i32>(dx_13 * dx_13, dy_13 * dy_13, dx_13 * dy_13);
    gaps_0[u32(1)][u32(6)] = gap_14;
    blurs_0[u32(1)][u32(6)] = blur_27;
    var pixels_4 : array<i32, i32(9)>;
    var _S106 : u32 = _S65 + u32(320);
    var _S107 : i32 = i32(pixel_0(_S106));
    pixels_4[u32(0)] = _S107;
    var _S108 : i32 = i32(pixel_0(_S106 + u32(1)));
    pixels_4[u32(1)] = _S108;
    var _S109 : i32 = i32(pixel_0(_S106 + u32(2)));
    pixels_4[u32(2)] = _S109;
    var _S110 : i32 = i32(pixel_0(_S106 + u32(3)));
    pixels_4[u32(3)] = _S110;
    var _S111 : i32 = i32(pixel_0(_S106 + u32(4)));
    pixels_4[u32(4)] = _S111;
    var _S112 : i32 = i32(pixel_0(_S106 + u32(5)));
    pixels_4[u32(5)] = _S112;
    var _S113 : i32 = i32(pixel_0(_S106 + u32(6)));
    pixels_4[u32(6)] = _S113;
    var _S114 : i32 = i32(pixel_0(_S106 + u32(7)));
    pixels_4[u32(7)] = _S114;
    var _S115 : i32 = i32(pixel_0(_S106 + u32(8)));
    pixels_4[u32(8)] = _S115;
    var gap_15 : i32 = _S109 - _S107;
    var blur_28 : i32 = _S107 + i32(2) * _S108 + _S109;
    var dx_14 : i32 = gaps_0[u32(0)][u32(0)] + i32(2) * gaps_0[u32(1)][u32(0)] + gap_15;
    var dy_14 : i32 = blur_28 - blurs_0[u32(0)][u32(0)];
    var sums_13 : vec3<i32> = sums_12 + vec3<i32>(dx_14 * dx_14, dy_14 * dy_14, dx_14 * dy_14);
    gaps_0[u32(0)][u32(0)] = gap_15;
    blurs_0[u32(0)][u32(0)] = blur_28;
    var gap_16 : i32 = _S110 - _S108;
    var blur_29 : i32 = _S108 + i32(2) * _S109 + _S110;
    var dx_15 : i32 = gaps_0[u32(0)][u32(1)] + i32(2) * gaps_0[u32(1)][u32(1)] + gap_16;
    var dy_15 : i32 = blur_29 - blurs_0[u32(0)][u32(1)];
    var sums_14 : vec3<i32> = sums_13 + vec3<i32>(dx_15 * dx_15, dy_15 * dy_15, dx_15 * dy_15);
    gaps_0[u32(0)][u32(1)] = gap_16;
    blurs_0[u32(0)][u32(1)] = blur_29;
    var gap_17 : i32 = _S111 - _S109;
    var blur_30 : i32 = _S109 + i32(2) * _S110 + _S111;
    var dx_16 : i32 = gaps_0[u32(0)][u32(2)] + i32(2) * gaps_0[u32(1)][u32(2)] + gap_17;
    var dy_16 : i32 = blur_30 - blurs_0[u32(0)][u32(2)];
    var sums_15 : vec3<i32> = sums_14 + vec3<i32>(dx_16 * dx_16, dy_16 * dy_16, dx_16 * dy_16);
    gaps_0[u32(0)][u32(2)] = gap_17;
    blurs_0[u32(0)][u32(2)] = blur_30;
    var gap_18 : i32 = _S112 - _S110;
    var blur_31 : i32 = _S110 + i32(2) * _S111 + _S112;
    var dx_17 : i32 = gaps_0[u32(0)][u32(3)] + i32(2) * gaps_0[u32(1)][u32(3)] + gap_18;
    var dy_17 : i32 = blur_31 - blurs_0[u32(0)][u32(3)];
    var sums_16 : vec3<i32> = sums_15 + vec3<i32>(dx_17 * dx_17, dy_17 * dy_17, dx_17 * dy_17);
    gaps_0[u32(0)][u32(3)] = gap_18;
    blurs_0[u32(0)][u32(3)] = blur_31;
    var gap_19 : i32 = _S113 - _S111;
    var blur_32 : i32 = _S111 + i32(2) * _S112 + _S113;
    var dx_18 : i32 = gaps_0[u32(0)][u32(4)] + i32(2) * gaps_0[u32(1)][u32(4)] + gap_19;
    var dy_18 : i32 = blur_32 - blurs_0[u32(0)][u32(4)];
    var sums_17 : vec3<i32> = sums_16 + vec3<i32>(dx_18 * dx_18, dy_18 * dy_18, dx_18 * dy_18);
    gaps_0[u32(0)][u32(4)] = gap_19;
    blurs_0[u32(0)][u32(4)] = blur_32;
    var gap_20 : i32 = _S114 - _S112;
    var blur_33 : i32 = _S112 + i32(2) * _S113 + _S114;
    var dx_19 : i32 = gaps_0[u32(0)][u32(5)] + i32(2) * gaps_0[u32(1)][u32(5)] + gap_20;
    var dy_19 : i32 = blur_33 - blurs_0[u32(0)][u32(5)];
    var sums_18 : vec3<i32> = sums_17 + vec3<i32>(dx_19 * dx_19, dy_19 * dy_19, dx_19 * dy_19);
    gaps_0[u32(0)][u32(5)] = gap_20;
    blurs_0[u32(0)][u32(5)] = blur_33;
    var gap_21 : i32 = _S115 - _S113;
    var blur_34 : i32 = _S113 + i32(2) * _S114 + _S115;
    var dx_20 : i32 = gaps_0[u32(0)][u32(6)] + i32(2) * gap_14 + gap_21;
    var dy_20 : i32 = blur_34 - blurs_0[u32(0)][u32(6)];
    var sums_19 : vec3<i32> = sums_18 + vec3<i32>(dx_20 * dx_20, dy_20 * dy_20, dx_20 * dy_20);
    gaps_0[u32(0)][u32(6)] = gap_21;
    blurs_0[u32(0)][u32(6)] = blur_34;
    var pixels_5 : array<i32, i32(9)>;
    var _S116 : u32 = _S65 + u32(400);
    var _S117 : i32 = i32(pixel_0(_S116));
    pixels_5[u32(0)] = _S117;
    var _S118 : i32 = i32(pixel_0(_S116 + u32(1)));
    pixels_5[u32(1)] = _S118;
    var _S119 : i32 = i32(pixel_0(_S116 + u32(2)));
    pixels_5[u32(2)] = _S119;
    var _S120 : i32 = i32(pixel_0(_S116 + u32(3)));
    pixels_5[u32(3)] = _S120;
    var _S121 : i32 = i32(pixel_0(_S116 + u32(4)));
    pixels_5[u32(4)] = _S121;
    var _S122 : i32 = i32(pixel_0(_S116 + u32(5)));
    pixels_5[u32(5)] = _S122;
    var _S123 : i32 = i32(pixel_0(_S116 + u32(6)));
    pixels_5[u32(6)] = _S123;
    var _S124 : i32 = i32(pixel_0(_S116 + u32(7)));
    pixels_5[u32(7)] = _S124;
    var _S125 : i32 = i32(pixel_0(_S116 + u32(8)));
    pixels_5[u32(8)] = _S125;
    var gap_22 : i32 = _S119 - _S117;
    var blur_35 : i32 = _S117 + i32(2) * _S118 + _S119;
    var dx_21 : i32 = gaps_0[u32(1)][u32(0)] + i32(2) * gaps_0[u32(0)][u32(0)] + gap_22;
    var dy_21 : i32 = blur_35 - blurs_0[u32(1)][u32(0)];
    var sums_20 : vec3<i32> = sums_19 + vec3<i32>(dx_21 * dx_21, dy_21 * dy_21, dx_21 * dy_21);
    gaps_0[u32(1)][u32(0)] = gap_22;
    blurs_0[u32(1)][u32(0)] = blur_35;
    var gap_23 : i32 = _S120 - _S118;
    var blur_36 : i32 = _S118 + i32(2) * _S119 + _S120;
    var dx_22 : i32 = gaps_0[u32(1)][u32(1)] + i32(2) * gaps_0[u32(0)][u32(1)] + gap_23;
    var dy_22 : i32 = blur_36 - blurs_0[u32(1)][u32(1)];
    var sums_21 : vec3<i32> = sums_20 + vec3<i32>(dx_22 * dx_22, dy_22 * dy_22, dx_22 * dy_22);
    gaps_0[u32(1)][u32(1)] = gap_23;
    blurs_0[u32(1)][u32(1)] = blur_36;
    var gap_24 : i32 = _S121 - _S119;
    var blur_37 : i32 = _S119 + i32(2) * _S120 + _S121;
    var dx_23 : i32 = gaps_0[u32(1)][u32(2)] + i32(2) * gaps_0[u32(0)][u32(2)] + gap_24;
    var dy_23 : i32 = blur_37 - blurs_0[u32(1)][u32(2)];
    var sums_22 : vec3<i32> = sums_21 + vec3<i32>(dx_23 * dx_23, dy_23 * dy_23, dx_23 * dy_23);
    gaps_0[u32(1)][u32(2)] = gap_24;
    blurs_0[u32(1)][u32(2)] = blur_37;
    var gap_25 : i32 = _S122 - _S120;
    var blur_38 : i32 = _S120 + i32(2) * _S121 + _S122;
    var dx_24 : i32 = gaps_0[u32(1)][u32(3)] + i32(2) * gaps_0[u32(0)][u32(3)] + gap_25;
    var dy_24 : i32 = blur_38 - blurs_0[u32(1)][u32(3)];
    var sums_23 : vec3<i32> = sums_22 + vec3<i32>(dx_24 * dx_24, dy_24 * dy_24, dx_24 * dy_24);
    gaps_0[u32(1)][u32(3)] = gap_25;
    blurs_0[u32(1)][u32(3)] = blur_38;
    var gap_26 : i32 = _S123 - _S121;
    var blur_39 : i32 = _S121 + i32(2) * _S122 + _S123;
    var dx_25 : i32 = gaps_0[u32(1)][u32(4)] + i32(2) * gaps_0[u32(0)][u32(4)] + gap_26;
    var dy_25 : i32 = blur_39 - blurs_0[u32(1)][u32(4)];
    var sums_24 : vec3<i32> = sums_23 + vec3<i32>(dx_25 * dx_25, dy_25 * dy_25, dx_25 * dy_25);
    gaps_0[u32(1)][u32(4)] = gap_26;
    blurs_0[u32(1)][u32(4)] = blur_39;
    var gap_27 : i32 = _S124 - _S122;
    var blur_40 : i32 = _S122 + i32(2) * _S123 + _S124;
    var dx_26 : i32 = gaps_0[u32(1)][u32(5)] + i32(2) * gaps_0[u32(0)][u32(5)] + gap_27;
    var dy_26 : i32 = blur_40 - blurs_0[u32(1)][u32(5)];
    var sums_25 : vec3<i32> = sums_24 + vec3<i32>(dx_26 * dx_26, dy_26 * dy_26, dx_26 * dy_26);
    gaps_0[u32(1)][u32(5)] = gap_27;
    blurs_0[u32(1)][u32(5)] = blur_40;
    var gap_28 : i32 = _S125 - _S123;
    var blur_41 : i32 = _S123 + i32(2) * _S124 + _S125;
    var dx_27 : i32 = gaps_0[u32(1)][u32(6)] + i32(2) * gap_21 + gap_28;
    var dy_27 : i32 = blur_41 - blurs_0[u32(1)][u32(6)];
    var sums_26 : vec3<i32> = sums_25 + vec3<i32>(dx_27 * dx_27, dy_27 * dy_27, dx_27 * dy_27);
    gaps_0[u32(1)][u32(6)] = gap_28;
    blurs_0[u32(1)][u32(6)] = blur_41;
    var pixels_6 : array<i32, i32(9)>;
    var _S126 : u32 = _S65 + u32(480);
    var _S127 : i32 = i32(pixel_0(_S126));
    pixels_6[u32(0)] = _S127;
    var _S128 : i32 = i32(pixel_0(_S126 + u32(1)));
    pixels_6[u32(1)] = _S128;
    var _S129 : i32 = i32(pixel_0(_S126 + u32(2)));
    pixels_6[u32(2)] = _S129;
    var _S130 : i32 = i32(pixel_0(_S126 + u32(3)));
    pixels_6[u32(3)] = _S130;
    var _S131 : i32 = i32(pixel_0(_S126 + u32(4)));
    pixels_6[u32(4)] = _S131;
    var _S132 : i32 = i32(pixel_0(_S126 + u32(5)));
    pixels_6[u32(5)] = _S132;
    var _S133 : i32 = i32(pixel_0(_S126 + u32(6)));
    pixels_6[u32(6)] = _S133;
    var _S134 : i32 = i32(pixel_0(_S126 + u32(7)));
    pixels_6[u32(7)] = _S134;
    var _S135 : i32 = i32(pixel_0(_S126 + u32(8)));
    pixels_6[u32(8)] = _S135;
    var gap_29 : i32 = _S129 - _S127;
    var blur_42 : i32 = _S127 + i32(2) * _S128 + _S129;
    var dx_28 : i32 = gaps_0[u32(0)][u32(0)] + i32(2) * gaps_0[u32(1)][u32(0)] + gap_29;
    var dy_28 : i32 = blur_42 - blurs_0[u32(0)][u32(0)];
    var sums_27 : vec3<i32> = sums_26 + vec3<i32>(dx_28 * dx_28, dy_28 * dy_28, dx_28 * dy_28);
    gaps_0[u32(0)][u32(0)] = gap_29;
    blurs_0[u32(0)][u32(0)] = blur_42;
    var gap_30 : i32 = _S130 - _S128;
    var blur_43 : i32 = _S128 + i32(2) * _S129 + _S130;
    var dx_29 : i32 = gaps_0[u32(0)][u32(1)] + i32(2) * gaps_0[u32(1)][u32(1)] + gap_30;
    var dy_29 : i32 = blur_43 - blurs_0[u32(0)][u32(1)];
    var sums_28 : vec3<i32> = sums_27 + vec3<i32>(dx_29 * dx_29, dy_29 * dy_29, dx_29 * dy_29);
    gaps_0[u32(0)][u32(1)] = gap_30;
    blurs_0[u32(0)][u32(1)] = blur_43;
    var gap_31 : i32 = _S131 - _S129;
    var blur_44 : i32 = _S129 + i32(2) * _S130 + _S131;
    var dx_30 : i32 = gaps_0[u32(0)][u32(2)] + i32(2) * gaps_0[u32(1)][u32(2)] + gap_31;
    var dy_30 : i32 = blur_44 - blurs_0[u32(0)][u32(2)];
    var sums_29 : vec3<i32> = sums_28 + vec3<i32>(dx_30 * dx_30, dy_30 * dy_30, dx_30 * dy_30);
    gaps_0[u32(0)][u32(2)] = gap_31;
    blurs_0[u32(0)][u32(2)] = blur_44;
    var gap_32 : i32 = _S132 - _S130;
    var blur_45 : i32 = _S130 + i32(2) * _S131 + _S132;
    var dx_31 : i32 = gaps_0[u32(0)][u32(3)] + i32(2) * gaps_0[u32(1)][u32(3)] + gap_32;
    var dy_31 : i32 = blur_45 - blurs_0[u32(0)][u32(3)];
    var sums_30 : vec3<i32> = sums_29 + vec3<i32>(dx_31 * dx_31, dy_31 * dy_31, dx_31 * dy_31);
    gaps_0[u32(0)][u32(3)] = gap_32;
    blurs_0[u32(0)][u32(3)] = blur_45;
    var gap_33 : i32 = _S133 - _S131;
    var blur_46 : i32 = _S131 + i32(2) * _S132 + _S133;
    var dx_32 : i32 = gaps_0[u32(0)][u32(4)] + i32(2) * gaps_0[u32(1)][u32(4)] + gap_33;
    var dy_32 : i32 = blur_46 - blurs_0[u32(0)][u32(4)];
    var sums_31 : vec3<i32> = sums_30 + vec3<i32>(dx_32 * dx_32, dy_32 * dy_32, dx_32 * dy_32);
    gaps_0[u32(0)][u32(4)] = gap_33;
    blurs_0[u32(0)][u32(4)] = blur_46;
    var gap_34 : i32 = _S134 - _S132;
    var blur_47 : i32 = _S132 + i32(2) * _S133 + _S134;
    var dx_33 : i32 = gaps_0[u32(0)][u32(5)] + i32(2) * gaps_0[u32(1)][u32(5)] + gap_34;
    var dy_33 : i32 = blur_47 - blurs_0[u32(0)][u32(5)];
    var sums_32 : vec3<i32> = sums_31 + vec3<i32>(dx_33 * dx_33, dy_33 * dy_33, dx_33 * dy_33);
    gaps_0[u32(0)][u32(5)] = gap_34;
    blurs_0[u32(0)][u32(5)] = blur_47;
    var gap_35 : i32 = _S135 - _S133;
    var blur_48 : i32 = _S133 + i32(2) * _S134 + _S135;
    var dx_34 : i32 = gaps_0[u32(0)][u32(6)] + i32(2) * gap_28 + gap_35;
    var dy_34 : i32 = blur_48 - blurs_0[u32(0)][u32(6)];
    var sums_33 : vec3<i32> = sums_32 + vec3<i32>(dx_34 * dx_34, dy_34 * dy_34, dx_34 * dy_34);
    gaps_0[u32(0)][u32(6)] = gap_35;
    blurs_0[u32(0)][u32(6)] = blur_48;
    var pixels_7 : array<i32, i32(9)>;
    var _S136 : u32 = _S65 + u32(560);
    var _S137 : i32 = i32(pixel_0(_S136));
    pixels_7[u32(0)] = _S137;
    var _S138 : i32 = i32(pixel_0(_S136 + u32(1)));
    pixels_7[u32(1)] = _S138;
    var _S139 : i32 = i32(pixel_0(_S136 + u32(2)));
    pixels_7[u32(2)] = _S139;
    var _S140 : i32 = i32(pixel_0(_S136 + u32(3)));
    pixels_7[u32(3)] = _S140;
    var _S141 : i32 = i32(pixel_0(_S136 + u32(4)));
    pixels_7[u32(4)] = _S141;
    var _S142 : i32 = i32(pixel_0(_S136 + u32(5)));
    pixels_7[u32(5)] = _S142;
    var _S143 : i32 = i32(pixel_0(_S136 + u32(6)));
    pixels_7[u32(6)] = _S143;
    var _S144 : i32 = i32(pixel_0(_S136 + u32(7)));
    pixels_7[u32(7)] = _S144;
    var _S145 : i32 = i32(pixel_0(_S136 + u32(8)));
    pixels_7[u32(8)] = _S145;
    var gap_36 : i32 = _S139 - _S137;
    var blur_49 : i32 = _S137 + i32(2) * _S138 + _S139;
    var dx_35 : i32 = gaps_0[u32(1)][u32(0)] + i32(2) * gaps_0[u32(0)][u32(0)] + gap_36;
    var dy_35 : i32 = blur_49 - blurs_0[u32(1)][u32(0)];
    var sums_34 : vec3<i32> = sums_33 + vec3<i32>(dx_35 * dx_35, dy_35 * dy_35, dx_35 * dy_35);
    gaps_0[u32(1)][u32(0)] = gap_36;
    blurs_0[u32(1)][u32(0)] = blur_49;
    var gap_37 : i32 = _S140 - _S138;
    var blur_50 : i32 = _S138 + i32(2) * _S139 + _S140;
    var dx_36 : i32 = gaps_0[u32(1)][u32(1)] + i32(2) * gaps_0[u32(0)][u32(1)] + gap_37;
    var dy_36 : i32 = blur_50 - blurs_0[u32(1)][u32(1)];
    var sums_35 : vec3<i32> = sums_34 + vec3<i32>(dx_36 * dx_36, dy_36 * dy_36, dx_36 * dy_36);
    gaps_0[u32(1)][u32(1)] = gap_37;
    blurs_0[u32(1)][u32(1)] = blur_50;
    var gap_38 : i32 = _S141 - _S139;
    var blur_51 : i32 = _S139 + i32(2) * _S140 + _S141;
    var dx_37 : i32 = gaps_0[u32(1)][u32(2)] + i32(2) * gaps_0[u32(0)][u32(2)] + gap_38;
    var dy_37 : i32 = blur_51 - blurs_0[u32(1)][u32(2)];
    var sums_36 : vec3<i32> = sums_35 + vec3<i32>(dx_37 * dx_37, dy_37 * dy_37, dx_37 * dy_37);
    gaps_0[u32(1)][u32(2)] = gap_38;
    blurs_0[u32(1)][u32(2)] = blur_51;
    var gap_39 : i32 = _S142 - _S140;
    var blur_52 : i32 = _S140 + i32(2) * _S141 + _S142;
    var dx_38 : i32 = gaps_0[u32(1)][u32(3)] + i32(2) * gaps_0[u32(0)][u32(3)] + gap_39;
    var dy_38 : i32 = blur_52 - blurs_0[u32(1)][u32(3)];
    var sums_37 : vec3<i32> = sums_36 + vec3<i32>(dx_38 * dx_38, dy_38 * dy_38, dx_38 * dy_38);
    gaps_0[u32(1)][u32(3)] = gap_39;
    blurs_0[u32(1)][u32(3)] = blur_52;
    var gap_40 : i32 = _S143 - _S141;
    var blur_53 : i32 = _S141 + i32(2) * _S142 + _S143;
    var dx_39 : i32 = gaps_0[u32(1)][u32(4)] + i32(2) * gaps_0[u32(0)][u32(4)] + gap_40;
    var dy_39 : i32 = blur_53 - blurs_0[u32(1)][u32(4)];
    var sums_38 : vec3<i32> = sums_37 + vec3<i32>(dx_39 * dx_39, dy_39 * dy_39, dx_39 * dy_39);
    gaps_0[u32(1)][u32(4)] = gap_40;
    blurs_0[u32(1)][u32(4)] = blur_53;
    var gap_41 : i32 = _S144 - _S142;
    var blur_54 : i32 = _S142 + i32(2) * _S143 + _S144;
    var dx_40 : i32 = gaps_0[u32(1)][u32(5)] + i32(2) * gaps_0[u32(0)][u32(5)] + gap_41;
    var dy_40 : i32 = blur_54 - blurs_0[u32(1)][u32(5)];
    var sums_39 : vec3<i32> = sums_38 + vec3<i32>(dx_40 * dx_40, dy_40 * dy_40, dx_40 * dy_40);
    gaps_0[u32(1)][u32(5)] = gap_41;
    blurs_0[u32(1)][u32(5)] = blur_54;
    var gap_42 : i32 = _S145 - _S143;
    var blur_55 : i32 = _S143 + i32(2) * _S144 + _S145;
    var dx_41 : i32 = gaps_0[u32(1)][u32(6)] + i32(2) * gap_35 + gap_42;
    var dy_41 : i32 = blur_55 - blurs_0[u32(1)][u32(6)];
    var sums_40 : vec3<i32> = sums_39 + vec3<i32>(dx_41 * dx_41, dy_41 * dy_41, dx_41 * dy_41);
    gaps_0[u32(1)][u32(6)] = gap_42;
    blurs_0[u32(1)][u32(6)] = blur_55;
    var pixels_8 : array<i32, i32(9)>;
    var _S146 : u32 = _S65 + u32(640);
    var _S147 : i32 = i32(pixel_0(_S146));
    pixels_8[u32(0)] = _S147;
    var _S148 : i32 = i32(pixel_0(_S146 + u32(1)));
    pixels_8[u32(1)] = _S148;
    var _S149 : i32 = i32(pixel_0(_S146 + u32(2)));
    pixels_8[u32(2)] = _S149;
    var _S150 : i32 = i32(pixel_0(_S146 + u32(3)));
    pixels_8[u32(3)] = _S150;
    var _S151 : i32 = i32(pixel_0(_S146 + u32(4)));
    pixels_8[u32(4)] = _S151;
    var _S152 : i32 = i32(pixel_0(_S146 + u32(5)));
    pixels_8[u32(5)] = _S152;
    var _S153 : i32 = i32(pixel_0(_S146 + u32(6)));
    pixels_8[u32(6)] = _S153;
    var _S154 : i32 = i32(pixel_0(_S146 + u32(7)));
    pixels_8[u32(7)] = _S154;
    var _S155 : i32 = i32(pixel_0(_S146 + u32(8)));
    pixels_8[u32(8)] = _S155;
    var gap_43 : i32 = _S149 - _S147;
    var blur_56 : i32 = _S147 + i32(2) * _S148 + _S149;
    var dx_42 : i32 = gaps_0[u32(0)][u32(0)] + i32(2) * gaps_0[u32(1)][u32(0)] + gap_43;
    var dy_42 : i32 = blur_56 - blurs_0[u32(0)][u32(0)];
    var sums_41 : vec3<i32> = sums_40 + vec3<i32>(dx_42 * dx_42, dy_42 * dy_42, dx_42 * dy_42);
    gaps_0[u32(0)][u32(0)] = gap_43;
    blurs_0[u32(0)][u32(0)] = blur_56;
    var gap_44 : i32 = _S150 - _S148;
    var blur_57 : i32 = _S148 + i32(2) * _S149 + _S150;
    var dx_43 : i32 = gaps_0[u32(0)][u32(1)] + i32(2) * gaps_0[u32(1)][u32(1)] + gap_44;
    var dy_43 : i32 = blur_57 - blurs_0[u32(0)][u32(1)];
    var sums_42 : vec3<i32> = sums_41 + vec3<i32>(dx_43 * dx_43, dy_43 * dy_43, dx_43 * dy_43);
    gaps_0[u32(0)][u32(1)] = gap_44;
    blurs_0[u32(0)][u32(1)] = blur_57;
    var gap_45 : i32 = _S151 - _S149;
    var blur_58 : i32 = _S149 + i32(2) * _S150 + _S151;
    var dx_44 : i32 = gaps_0[u32(0)][u32(2)] + i32(2) * gaps_0[u32(1)][u32(2)] + gap_45;
    var dy_44 : i32 = blur_58 - blurs_0[u32(0)][u32(2)];
    var sums_43 : vec3<i32> = sums_42 + vec3<i32>(dx_44 * dx_44, dy_44 * dy_44, dx_44 * dy_44);
    gaps_0[u32(0)][u32(2)] = gap_45;
    blurs_0[u32(0)][u32(2)] = blur_58;
    var gap_46 : i32 = _S152 - _S150;
    var blur_59 : i32 = _S150 + i32(2) * _S151 + _S152;
    var dx_45 : i32 = gaps_0[u32(0)][u32(3)] + i32(2) * gaps_0[u32(1)][u32(3)] + gap_46;
    var dy_45 : i32 = blur_59 - blurs_0[u32(0)][u32(3)];
    var sums_44 : vec3<i32> = sums_43 + vec3<i32>(dx_45 * dx_45, dy_45 * dy_45, dx_45 * dy_45);
    gaps_0[u32(0)][u32(3)] = gap_46;
    blurs_0[u32(0)][u32(3)] = blur_59;
    var gap_47 : i32 = _S153 - _S151;
    var blur_60 : i32 = _S151 + i32(2) * _S152 + _S153;
    var dx_46 : i32 = gaps_0[u32(0)][u32(4)] + i32(2) * gaps_0[u32(1)][u32(4)] + gap_47;
    var dy_46 : i32 = blur_60 - blurs_0[u32(0)][u32(4)];
    var sums_45 : vec3<i32> = sums_44 + vec3<i32>(dx_46 * dx_46, dy_46 * dy_46, dx_46 * dy_46);
    gaps_0[u32(0)][u32(4)] = gap_47;
    blurs_0[u32(0)][u32(4)] = blur_60;
    var gap_48 : i32 = _S154 - _S152;
    var blur_61 : i32 = _S152 + i32(2) * _S153 + _S154;
    var dx_47 : i32 = gaps_0[u32(0)][u32(5)] + i32(2) * gaps_0[u32(1)][u32(5)] + gap_48;
    var dy_47 : i32 = blur_61 - blurs_0[u32(0)][u32(5)];
    var sums_46 : vec3<i32> = sums_45 + vec3<i32>(dx_47 * dx_47, dy_47 * dy_47, dx_47 * dy_47);
    gaps_0[u32(0)][u32(5)] = gap_48;
    blurs_0[u32(0)][u32(5)] = blur_61;
    var gap_49 : i32 = _S155 - _S153;
    var blur_62 : i32 = _S153 + i32(2) * _S154 + _S155;
    var dx_48 : i32 = gaps_0[u32(0)][u32(6)] + i32(2) * gap_42 + gap_49;
    var dy_48 : i32 = blur_62 - blurs_0[u32(0)][u32(6)];
    var sums_47 : vec3<i32> = sums_46 + vec3<i32>(dx_48 * dx_48, dy_48 * dy_48, dx_48 * dy_48);
    gaps_0[u32(0)][u32(6)] = gap_49;
    blurs_0[u32(0)][u32(6)] = blur_62;
    return sums_47;
}

fn top_bit_0( value_1 : u32) -> u32
{
    return firstbithigh_0(value_1);
}

fn centroid_0( pixel_1 : u32,  sums_48 : vec3<i32>) -> u32
{
    var _S156 : i32 = sums_48.z;
    var _S157 : i32 = sums_48.x;
    var _S158 : u32 = u32(i32(16) * abs(_S156 - _S157)) / u32(_S157 + sums_48.y + _S156);
    var _S159 : i32 = min(i32(_S158), i32(7));
    return u32(i32(16) * i32(pixel_1) + select(_S159, - _S159, _S156 < _S157));
}

fn mul_high_0( a_1 : u32,  b_1 : u32) -> u32
{
    var _S160 : u32 = (a_1 >> (u32(16)));
    var _S161 : u32 = (b_1 & (u32(65535)));
    var _S162 : u32 = (a_1 & (u32(65535)));
    var first_1 : u32 = _S160 * _S161 + (((_S162 * _S161) >> (u32(16))));
    var _S163 : u32 = (b_1 >> (u32(16)));
    return _S160 * _S163 + ((first_1 >> (u32(16)))) + (((_S162 * _S163 + ((first_1 & (u32(65535))))) >> (u32(16))));
}

fn logarithm_0( value_2 : u32) -> u32
{
    var top_1 : u32 = top_bit_0(value_2);
    return (((top_1 << (u32(12)))) | (((((((value_2 << ((u32(31) - top_1)))) >> (u32(19)))) & (u32(4095))))));
}

fn load_tile_0( _S164 : ptr<function, LevelParameters_std140_0>,  _S165 : vec2<u32>,  _S166 : u32)
{
    var _S167 : i32 = i32((*_S164).width_0 - u32(1));
    var _S168 : u32 = min(_S166, u32(1119));
    var _S169 : u32 = _S165.x;
    var x_0 : i32 = i32(_S169 + u32(4) * (_S168 % u32(20))) - i32(4);
    var _S170 : u32 = _S165.y;
    var _S171 : u32 = (*_S164).source_top_0;
    var _S172 : i32 = i32((*_S164).source_top_0);
    var _S173 : i32 = i32((*_S164).source_bottom_0) - i32(1);
    var _S174 : u32 = (*_S164).pitch_0;
    var word_7 : u32 = entryPointParams_source_0[(u32(clamp(i32(_S170 + _S168 / u32(20)) - i32(4), _S172, _S173)) - (*_S164).source_top_0) * (*_S164).pitch_0 + u32(clamp(x_0, i32(0), _S167)) / u32(4)];
    var word_8 : u32;
    if(x_0 < i32(0))
    {
        word_8 = ((word_7 & (u32(255)))) * u32(16843009);
    }
    else
    {
        word_8 = word_7;
    }
    if((x_0 + i32(3)) > _S167)
    {
        var kept_0 : u32 = ((u32(1) << ((u32(8) * u32(max(_S167 + i32(1) - x_0, i32(0))))))) - u32(1);
        word_8 = (((word_8 & (kept_0))) | ((((((((word_8 >> ((u32(_S167) % u32(4) * u32(8))))) & (u32(255)))) * u32(16843009)) & ((~kept_0))))));
    }
    tile_0[_S168] = word_8;
    var _S175 : u32 = min(u32(128) + _S166, u32(1119));
    var x_1 : i32 = i32(_S169 + u32(4) * (_S175 % u32(20))) - i32(4);
    var word_9 : u32 = entryPointParams_source_0[(u32(clamp(i32(_S170 + _S175 / u32(20)) - i32(4), _S172, _S173)) - _S171) * _S174 + u32(clamp(x_1, i32(0), _S167)) / u32(4)];
    if(x_1 < i32(0))
    {
        word_8 = ((word_9 & (u32(255)))) * u32(16843009);
    }
    else
    {
        word_8 = word_9;
    }
    if((x_1 + i32(3)) > _S167)
    {
        var kept_1 : u32 = ((u32(1) << ((u32(8) * u32(max(_S167 + i32(1) - x_1, i32(0))))))) - u32(1);
        word_8 = (((word_8 & (kept_1))) | ((((((((word_8 >> ((u32(_S167) % u32(4) * u32(8))))) & (u32(255)))) * u32(16843009)) & ((~kept_1))))));
    }
    tile_0[_S175] = word_8;
    var _S176 : u32 = min(u32(256) + _S166, u32(1119));
    var x_2 : i32 = i32(_S169 + u32(4) * (_S176 % u32(20))) - i32(4);
    var word_10 : u32 = entryPointParams_source_0[(u32(clamp(i32(_S170 + _S176 / u32(20)) - i32(4), _S172, _S173)) - _S171) * _S174 + u32(clamp(x_2, i32(0), _S167)) / u32(4)];
    if(x_2 < i32(0))
    {
        word_8 = ((word_10 & (u32(255)))) * u32(16843009);
    }
    else
    {
        word_8 = word_10;
    }
    if((x_2 + i32(3)) > _S167)
    {
        var kept_2 : u32 = ((u32(1) << ((u32(8) * u32(max(_S167 + i32(1) - x_2, i32(0))))))) - u32(1);
        word_8 = (((word_8 & (kept_2))) | ((((((((word_8 >> ((u32(_S167) % u32(4) * u32(8))))) & (u32(255)))) * u32(16843009)) & ((~kept_2))))));
    }
    tile_0[_S176] = word_8;
    var _S177 : u32 = min(u32(384) + _S166, u32(1119));
    var x_3 : i32 = i32(_S169 + u32(4) * (_S177 % u32(20))) - i32(4);
    var word_11 : u32 = entryPointParams_source_0[(u32(clamp(i32(_S170 + _S177 / u32(20)) - i32(4), _S172, _S173)) - _S171) * _S174 + u32(clamp(x_3, i32(0), _S167)) / u32(4)];
    if(x_3 < i32(0))
    {
        word_8 = ((word_11 & (u32(255)))) * u32(16843009);
    }
    else
    {
        word_8 = word_11;
    }
    if((x_3 + i32(3)) > _S167)
    {
        var kept_3 : u32 = ((u32(1) << ((u32(8) * u32(max(_S167 + i32(1) - x_3, i32(0))))))) - u32(1);
        word_8 = (((word_8 & (kept_3))) | ((((((((word_8 >> ((u32(_S167) % u32(4) * u32(8))))) & (u32(255)))) * u32(16843009)) & ((~kept_3))))));
    }
    tile_0[_S177] = word_8;
    var _S178 : u32 = min(u32(512) + _S166, u32(1119));
    var x_4 : i32 = i32(_S169 + u32(4) * (_S178 % u32(20))) - i32(4);
    var word_12 : u32 = entryPointParams_source_0[(u32(clamp(i32(_S170 + _S178 / u32(20)) - i32(4), _S172, _S173)) - _S171) * _S174 + u32(clamp(x_4, i32(0), _S167)) / u32(4)];
    if(x_4 < i32(0))
    {
        word_8 = ((word_12 & (u32(255)))) * u32(16843009);
    }
    else
    {
        word_8 = word_12;
    }
    if((x_4 + i32(3)) > _S167)
    {
        var kept_4 : u32 = ((u32(1) << ((u32(8) * u32(max(_S167 + i32(1) - x_4, i32(0))))))) - u32(1);
        word_8 = (((word_8 & (kept_4))) | ((((((((word_8 >> ((u32(_S167) % u32(4) * u32(8))))) & (u32(255)))) * u32(16843009)) & ((~kept_4))))));
    }
    tile_0[_S178] = word_8;
    var _S179 : u32 = min(u32(640) + _S166, u32(1119));
    var x_5 : i32 = i32(_S169 + u32(4) * (_S179 % u32(20))) - i32(4);
    var word_13 : u32 = entryPointParams_source_0[(u32(clamp(i32(_S170 + _S179 / u32(20)) - i32(4), _S172, _S173)) - _S171) * _S174 + u32(clamp(x_5, i32(0), _S167)) / u32(4)];
    if(x_5 < i32(0))
    {
        word_8 = ((word_13 & (u32(255)))) * u32(16843009);
    }
    else
    {
        word_8 = word_13;
    }
    if((x_5 + i32(3)) > _S167)
    {
        var kept_5 : u32 = ((u32(1) << ((u32(8) * u32(max(_S167 + i32(1) - x_5, i32(0))))))) - u32(1);
        word_8 = (((word_8 & (kept_5))) | ((((((((word_8 >> ((u32(_S167) % u32(4) * u32(8))))) & (u32(255)))) * u32(16843009)) & ((~kept_5))))));
    }
    tile_0[_S179] = word_8;
    var _S180 : u32 = min(u32(768) + _S166, u32(1119));
    var x_6 : i32 = i32(_S169 + u32(4) * (_S180 % u32(20))) - i32(4);
    var word_14 : u32 = entryPointParams_source_0[(u32(clamp(i32(_S170 + _S180 / u32(20)) - i32(4), _S172, _S173)) - _S171) * _S174 + u32(clamp(x_6, i32(0), _S167)) / u32(4)];
    if(x_6 < i32(0))
    {
        word_8 = ((word_14 & (u32(255)))) * u32(16843009);
    }
    else
    {
        word_8 = word_14;
    }
    if((x_6 + i32(3)) > _S167)
    {
        var kept_6 : u32 = ((u32(1) << ((u32(8) * u32(max(_S167 + i32(1) - x_6, i32(0))))))) - u32(1);
        word_8 = (((word_8 & (kept_6))) | ((((((((word_8 >> ((u32(_S167) % u32(4) * u32(8))))) & (u32(255)))) * u32(16843009)) & ((~kept_6))))));
    }
    tile_0[_S180] = word_8;
    var _S181 : u32 = min(u32(896) + _S166, u32(1119));
    var x_7 : i32 = i32(_S169 + u32(4) * (_S181 % u32(20))) - i32(4);
    var word_15 : u32 = entryPointParams_source_0[(u32(clamp(i32(_S170 + _S181 / u32(20)) - i32(4), _S172, _S173)) - _S171) * _S174 + u32(clamp(x_7, i32(0), _S167)) / u32(4)];
    if(x_7 < i32(0))
    {
        word_8 = ((word_15 & (u32(255)))) * u32(16843009);
    }
    else
    {
        word_8 = word_15;
    }
    if((x_7 + i32(3)) > _S167)
    {
        var kept_7 : u32 = ((u32(1) << ((u32(8) * u32(max(_S167 + i32(1) - x_7, i32(0))))))) - u32(1);
        word_8 = (((word_8 & (kept_7))) | ((((((((word_8 >> ((u32(_S167) % u32(4) * u32(8))))) & (u32(255)))) * u32(16843009)) & ((~kept_7))))));
    }
    tile_0[_S181] = word_8;
    var _S182 : u32 = min(u32(1024) + _S166, u32(1119));
    var x_8 : i32 = i32(_S169 + u32(4) * (_S182 % u32(20))) - i32(4);
    var word_16 : u32 = entryPointParams_source_0[(u32(clamp(i32(_S170 + _S182 / u32(20)) - i32(4), _S172, _S173)) - _S171) * _S174 + u32(clamp(x_8, i32(0), _S167)) / u32(4)];
    if(x_8 < i32(0))
    {
        word_8 = ((word_16 & (u32(255)))) * u32(16843009);
    }
    else
    {
        word_8 = word_16;
    }
    if((x_8 + i32(3)) > _S167)
    {
        var kept_8 : u32 = ((u32(1) << ((u32(8) * u32(max(_S167 + i32(1) - x_8, i32(0))))))) - u32(1);
        word_8 = (((word_8 & (kept_8))) | ((((((((word_8 >> ((u32(_S167) % u32(4) * u32(8))))) & (u32(255)))) * u32(16843009)) & ((~kept_8))))));
    }
    tile_0[_S182] = word_8;
    return;
}

fn smooth_0( _S183 : ptr<function, LevelParameters_std140_0>,  _S184 : vec2<u32>,  _S185 : u32)
{
    var _S186 : u32 = _S185 % u32(16);
    var _S187 : u32 = _S185 / u32(16) * u32(6);
    var _S188 : u32 = _S187 + u32(1);
    var index_1 : u32 = _S188 * u32(20) + _S186;
    var row_sums_0 : array<vec2<u32>, i32(12)>;
    var _S189 : vec2<u32> = vec2<u32>(dot4_0(tile_0[index_1], u32(50462976), dot4_0(tile_0[index_1 + u32(1)], u32(16909060), u32(0))) + (((dot4_0(tile_0[index_1], u32(16777216), dot4_0(tile_0[index_1 + u32(1)], u32(50594562), dot4_0(tile_0[index_1 + u32(2)], u32(258), u32(0))))) << (u32(16)))), dot4_0(tile_0[index_1], u32(33619968), dot4_0(tile_0[index_1 + u32(1)], u32(33752067), dot4_0(tile_0[index_1 + u32(2)], u32(1), u32(0)))) + (((dot4_0(tile_0[index_1 + u32(1)], u32(67305985), dot4_0(tile_0[index_1 + u32(2)], u32(66051), u32(0)))) << (u32(16)))));
    row_sums_0[u32(0)] = _S189;
    var index_2 : u32 = (_S188 + u32(1)) * u32(20) + _S186;
    var _S190 : vec2<u32> = vec2<u32>(dot4_0(tile_0[index_2], u32(50462976), dot4_0(tile_0[index_2 + u32(1)], u32(16909060), u32(0))) + (((dot4_0(tile_0[index_2], u32(16777216), dot4_0(tile_0[index_2 + u32(1)], u32(50594562), dot4_0(tile_0[index_2 + u32(2)], u32(258), u32(0))))) << (u32(16)))), dot4_0(tile_0[index_2], u32(33619968), dot4_0(tile_0[index_2 + u32(1)], u32(33752067), dot4_0(tile_0[index_2 + u32(2)], u32(1), u32(0)))) + (((dot4_0(tile_0[index_2 + u32(1)], u32(67305985), dot4_0(tile_0[index_2 + u32(2)], u32(66051), u32(0)))) << (u32(16)))));
    row_sums_0[u32(1)] = _S190;
    var index_3 : u32 = (_S188 + u32(2)) * u32(20) + _S186;
    var _S191 : vec2<u32> = vec2<u32>(dot4_0(tile_0[index_3], u32(50462976), dot4_0(tile_0[index_3 + u32(1)], u32(16909060), u32(0))) + (((dot4_0(tile_0[index_3], u32(16777216), dot4_0(tile_0[index_3 + u32(1)], u32(50594562), dot4_0(tile_0[index_3 + u32(2)], u32(258), u32(0))))) << (u32(16)))), dot4_0(tile_0[index_3], u32(33619968), dot4_0(tile_0[index_3 + u32(1)], u32(33752067), dot4_0(tile_0[index_3 + u32(2)], u32(1), u32(0)))) + (((dot4_0(tile_0[index_3 + u32(1)], u32(67305985), dot4_0(tile_0[index_3 + u32(2)], u32(66051), u32(0)))) << (u32(16)))));
    row_sums_0[u32(2)] = _S191;
    var index_4 : u32 = (_S188 + u32(3)) * u32(20) + _S186;
    var _S192 : vec2<u32> = vec2<u32>(dot4_0(tile_0[index_4], u32(50462976), dot4_0(tile_0[index_4 + u32(1)], u32(16909060), u32(0))) + (((dot4_0(tile_0[index_4], u32(16777216), dot4_0(tile_0[index_4 + u32(1)], u32(50594562), dot4_0(tile_0[index_4 + u32(2)], u32(258), u32(0))))) << (u32(16)))), dot4_0(tile_0[index_4], u32(33619968), dot4_0(tile_0[index_4 + u32(1)], u32(33752067), dot4_0(tile_0[index_4 + u32(2)], u32(1), u32(0)))) + (((dot4_0(tile_0[index_4 + u32(1)], u32(67305985), dot4_0(tile_0[index_4 + u32(2)], u32(66051), u32(0)))) << (u32(16)))));
    row_sums_0[u32(3)] = _S192;
    var index_5 : u32 = (_S188 + u32(4)) * u32(20) + _S186;
    var _S193 : vec2<u32> = vec2<u32>(dot4_0(tile_0[index_5], u32(50462976), dot4_0(tile_0[index_5 + u32(1)], u32(16909060), u32(0))) + (((dot4_0(tile_0[index_5], u32(16777216), dot4_0(tile_0[index_5 + u32(1)], u32(50594562), dot4_0(tile_0[index_5 + u32(2)], u32(258), u32(0))))) << (u32(16)))), dot4_0(tile_0[index_5], u32(33619968), dot4_0(tile_0[index_5 + u32(1)], u32(33752067), dot4_0(tile_0[index_5 + u32(2)], u32(1), u32(0)))) + (((dot4_0(tile_0[index_5 + u32(1)], u32(67305985), dot4_0(tile_0[index_5 + u32(2)], u32(66051), u32(0)))) << (u32(16)))));
    row_sums_0[u32(4)] = _S193;
    var index_6 : u32 = (_S188 + u32(5)) * u32(20) + _S186;
    var _S194 : vec2<u32> = vec2<u32>(dot4_0(tile_0[index_6], u32(50462976), dot4_0(tile_0[index_6 + u32(1)], u32(16909060), u32(0))) + (((dot4_0(tile_0[index_6], u32(16777216), dot4_0(tile_0[index_6 + u32(1)], u32(50594562), dot4_0(tile_0[index_6 + u32(2)], u32(258), u32(0))))) << (u32(16)))), dot4_0(tile_0[index_6], u32(33619968), dot4_0(tile_0[index_6 + u32(1)], u32(33752067), dot4_0(tile_0[index_6 + u32(2)], u32(1), u32(0)))) + (((dot4_0(tile_0[index_6 + u32(1)], u32(67305985), dot4_0(tile_0[index_6 + u32(2)], u32(66051), u32(0)))) << (u32(16)))));
    row_sums_0[u32(5)] = _S194;
    var index_7 : u32 = (_S188 + u32(6)) * u32(20) + _S186;
    var _S195 : vec2<u32> = vec2<u32>(dot4_0(tile_0[index_7], u32(50462976), dot4_0(tile_0[index_7 + u32(1)], u32(16909060), u32(0))) + (((dot4_0(tile_0[index_7], u32(16777216), dot4_0(tile_0[index_7 + u32(1)], u32(50594562), dot4_0(tile_0[index_7 + u32(2)], u32(258), u32(0))))) << (u32(16)))), dot4_0(tile_0[index_7], u32(33619968), dot4_0(tile_0[index_7 + u32(1)], u32(33752067), dot4_0(tile_0[index_7 + u32(2)], u32(1), u32(0)))) + (((dot4_0(tile_0[index_7 + u32(1)], u32(67305985), dot4_0(tile_0[index_7 + u32(2)], u32(66051), u32(0)))) << (u32(16)))));
    row_sums_0[u32(6)] = _S195;
    var index_8 : u32 = (_S188 + u32(7)) * u32(20) + _S186;
    row_sums_0[u32(7)] = vec2<u32>(dot4_0(tile_0[index_8], u32(50462976), dot4_0(tile_0[index_8 + u32(1)], u32(16909060), u32(0))) + (((dot4_0(tile_0[index_8], u32(16777216), dot4_0(tile_0[index_8 + u32(1)], u32(50594562), dot4_0(tile_0[index_8 + u32(2)], u32(258), u32(0))))) << (u32(16)))), dot4_0(tile_0[index_8], u32(33619968), dot4_0(tile_0[index_8 + u32(1)], u32(33752067), dot4_0(tile_0[index_8 + u32(2)], u32(1), u32(0)))) + (((dot4_0(tile_0[index_8 + u32(1)], u32(67305985), dot4_0(tile_0[index_8 + u32(2)], u32(66051), u32(0)))) << (u32(16)))));
    var index_9 : u32 = (_S188 + u32(8)) * u32(20) + _S186;
    row_sums_0[u32(8)] = vec2<u32>(dot4_0(tile_0[index_9], u32(50462976), dot4_0(tile_0[index_9 + u32(1)], u32(16909060), u32(0))) + (((dot4_0(tile_0[index_9], u32(16777216), dot4_0(tile_0[index_9 + u32(1)], u32(50594562), dot4_0(tile_0[index_9 + u32(2)], u32(258), u32(0))))) << (u32(16)))), dot4_0(tile_0[index_9], u32(33619968), dot4_0(tile_0[index_9 + u32(1)], u32(33752067), dot4_0(tile_0[index_9 + u32(2)], u32(1), u32(0)))) + (((dot4_0(tile_0[index_9 + u32(1)], u32(67305985), dot4_0(tile_0[index_9 + u32(2)], u32(66051), u32(0)))) << (u32(16)))));
    var index_10 : u32 = (_S188 + u32(9)) * u32(20) + _S186;
    row_sums_0[u32(9)] = vec2<u32>(dot4_0(tile_0[index_10], u32(50462976), dot4_0(tile_0[index_10 + u32(1)], u32(16909060), u32(0))) + (((dot4_0(tile_0[index_10], u32(16777216), dot4_0(tile_0[index_10 + u32(1)], u32(50594562), dot4_0(tile_0[index_10 + u32(2)], u32(258), u32(0))))) << (u32(16)))), dot4_0(tile_0[index_10], u32(33619968), dot4_0(tile_0[index_10 + u32(1)], u32(33752067), dot4_0(tile_0[index_10 + u32(2)], u32(1), u32(0)))) + (((dot4_0(tile_0[index_10 + u32(1)], u32(67305985), dot4_0(tile_0[index_10 + u32(2)], u32(66051), u32(0)))) << (u32(16)))));
    var index_11 : u32 = (_S188 + u32(10)) * u32(20) + _S186;
    row_sums_0[u32(10)] = vec2<u32>(dot4_0(tile_0[index_11], u32(50462976), dot4_0(tile_0[index_11 + u32(1)], u32(16909060), u32(0))) + (((dot4_0(tile_0[index_11], u32(16777216), dot4_0(tile_0[index_11 + u32(1)], u32(50594562), dot4_0(tile_0[index_11 + u32(2)], u32(258), u32(0))))) << (u32(16)))), dot4_0(tile_0[index_11], u32(33619968), dot4_0(tile_0[index_11 + u32(1)], u32(33752067), dot4_0(tile_0[index_11 + u32(2)], u32(1), u32(0)))) + (((dot4_0(tile_0[index_11 + u32(1)], u32(67305985), dot4_0(tile_0[index_11 + u32(2)], u32(66051), u32(0)))) << (u32(16)))));
    var index_12 : u32 = (_S188 + u32(11)) * u32(20) + _S186;
    row_sums_0[u32(11)] = vec2<u32>(dot4_0(tile_0[index_12], u32(50462976), dot4_0(tile_0[index_12 + u32(1)], u32(16909060), u32(0))) + (((dot4_0(tile_0[index_12], u32(16777216), dot4_0(tile_0[index_12 + u32(1)], u32(50594562), dot4_0(tile_0[index_12 + u32(2)], u32(258), u32(0))))) << (u32(16)))), dot4_0(tile_0[index_12], u32(33619968), dot4_0(tile_0[index_12 + u32(1)], u32(33752067), dot4_0(tile_0[index_12 + u32(2)], u32(1), u32(0)))) + (((dot4_0(tile_0[index_12 + u32(1)], u32(67305985), dot4_0(tile_0[index_12 + u32(2)], u32(66051), u32(0)))) << (u32(16)))));
    var _S196 : vec2<u32> = vec2<u32>(u32(8388736));
    var _S197 : vec2<u32> = vec2<u32>(u32(2));
    var _S198 : vec2<u32> = vec2<u32>(u32(3));
    var _S199 : vec2<u32> = vec2<u32>(u32(4));
    var sums_49 : vec2<u32> = _S196 + _S189 + _S195 + _S197 * (_S190 + _S194) + _S198 * (_S191 + _S193) + _S199 * _S192;
    var _S200 : u32 = _S184.y + _S187;
    var _S201 : u32 = _S184.x;
    var word_17 : u32 = _S201 / u32(4) + _S186;
    var _S202 : u32 = (*_S183).bottom_0;
    var _S203 : u32 = (*_S183).pitch_0;
    if(((_S200 < ((*_S183).bottom_0)) & ((word_17 < ((*_S183).pitch_0)))))
    {
        entryPointParams_smoothed_0[(*_S183).smoothed_start_0 + (_S200 - (*_S183).top_0) * _S203 + word_17] = ((((((sums_49.x) >> (u32(8)))) & (u32(16711935)))) | ((((sums_49.y) & (u32(4278255360))))));
    }
    var sums_50 : vec2<u32> = _S196 + row_sums_0[u32(1)] + row_sums_0[u32(7)] + _S197 * (row_sums_0[u32(2)] + row_sums_0[u32(6)]) + _S198 * (row_sums_0[u32(3)] + row_sums_0[u32(5)]) + _S199 * row_sums_0[u32(4)];
    var y_0 : u32 = _S200 + u32(1);
    var word_18 : u32 = _S201 / u32(4) + _S186;
    if(((y_0 < _S202) & ((word_18 < _S203))))
    {
        entryPointParams_smoothed_0[(*_S183).smoothed_start_0 + (y_0 - (*_S183).top_0) * _S203 + word_18] = ((((((sums_50.x) >> (u32(8)))) & (u32(16711935)))) | ((((sums_50.y) & (u32(4278255360))))));
    }
    var sums_51 : vec2<u32> = _S196 + row_sums_0[u32(2)] + row_sums_0[u32(8)] + _S197 * (row_sums_0[u32(3)] + row_sums_0[u32(7)]) + _S198 * (row_sums_0[u32(4)] + row_sums_0[u32(6)]) + _S199 * row_sums_0[u32(5)];
    var y_1 : u32 = _S200 + u32(2);
    var word_19 : u32 = _S201 / u32(4) + _S186;
    if(((y_1 < _S202) & ((word_19 < _S203))))
    {
        entryPointParams_smoothed_0[(*_S183).smoothed_start_0 + (y_1 - (*_S183).top_0) * _S203 + word_19] = ((((((sums_51.x) >> (u32(8)))) & (u32(16711935)))) | ((((sums_51.y) & (u32(4278255360))))));
    }
    var sums_52 : vec2<u32> = _S196 + row_sums_0[u32(3)] + row_sums_0[u32(9)] + _S197 * (row_sums_0[u32(4)] + row_sums_0[u32(8)]) + _S198 * (row_sums_0[u32(5)] + row_sums_0[u32(7)]) + _S199 * row_sums_0[u32(6)];
    var y_2 : u32 = _S200 + u32(3);
    var word_20 : u32 = _S201 / u32(4) + _S186;
    if(((y_2 < _S202) & ((word_20 < _S203))))
    {
        entryPointParams_smoothed_0[(*_S183).smoothed_start_0 + (y_2 - (*_S183).top_0) * _S203 + word_20] = ((((((sums_52.x) >> (u32(8)))) & (u32(16711935)))) | ((((sums_52.y) & (u32(4278255360))))));
    }
    var sums_53 : vec2<u32> = _S196 + row_sums_0[u32(4)] + row_sums_0[u32(10)] + _S197 * (row_sums_0[u32(5)] + row_sums_0[u32(9)]) + _S198 * (row_sums_0[u32(6)] + row_sums_0[u32(8)]) + _S199 * row_sums_0[u32(7)];
    var y_3 : u32 = _S200 + u32(4);
    var word_21 : u32 = _S201 / u32(4) + _S186;
    if(((y_3 < _S202) & ((word_21 < _S203))))
    {
        entryPointParams_smoothed_0[(*_S183).smoothed_start_0 + (y_3 - (*_S183).top_0) * _S203 + word_21] = ((((((sums_53.x) >> (u32(8)))) & (u32(16711935)))) | ((((sums_53.y) & (u32(4278255360))))));
    }
    var sums_54 : vec2<u32> = _S196 + row_sums_0[u32(5)] + row_sums_0[u32(11)] + _S197 * (row_sums_0[u32(6)] + row_sums_0[u32(10)]) + _S198 * (row_sums_0[u32(7)] + row_sums_0[u32(9)]) + _S199 * row_sums_0[u32(8)];
    var y_4 : u32 = _S200 + u32(5);
    var word_22 : u32 = _S201 / u32(4) + _S186;
    if(((y_4 < _S202) & ((word_22 < _S203))))
    {
        entryPointParams_smoothed_0[(*_S183).smoothed_start_0 + (y_4 - (*_S183).top_0) * _S203 + word_22] = ((((((sums_54.x) >> (u32(8)))) & (u32(16711935)))) | ((((sums_54.y) & (u32(4278255360))))));
    }
    return;
}

fn shrink_0( _S204 : ptr<function, LevelParameters_std140_0>,  _S205 : vec2<u32>,  _S206 : u32)
{
    var _S207 : u32 = (*_S204).step_0;
    var _S208 : u32 = _S205.x;
    var _S209 : u32 = first_target_0(_S208, (*_S204).step_0);
    var word_23 : u32 = (_S209 + u32(3)) / u32(4) + _S206 % u32(16);
    var _S210 : u32 = (*_S204).next_pitch_0;
    var _S211 : u32 = u32(4) * word_23;
    var _S212 : u32 = source_of_0(_S211, (*_S204).step_0);
    if(((word_23 >= ((*_S204).next_pitch_0)) | ((_S212 >= (u32(16) * (_S208 + u32(64)))))))
    {
        return;
    }
    var offsets_0 : array<u32, i32(4)>;
    var weights_0 : array<u32, i32(4)>;
    offsets_0[u32(0)] = _S212 / u32(16) - _S208 + u32(4);
    weights_0[u32(0)] = u32(16) + _S212 % u32(16) * u32(255);
    var x_9 : u32 = source_of_0(_S211 + u32(1), _S207);
    offsets_0[u32(1)] = x_9 / u32(16) - _S208 + u32(4);
    weights_0[u32(1)] = u32(16) + x_9 % u32(16) * u32(255);
    var x_10 : u32 = source_of_0(_S211 + u32(2), _S207);
    offsets_0[u32(2)] = x_10 / u32(16) - _S208 + u32(4);
    weights_0[u32(2)] = u32(16) + x_10 % u32(16) * u32(255);
    var x_11 : u32 = source_of_0(_S211 + u32(3), _S207);
    offsets_0[u32(3)] = x_11 / u32(16) - _S208 + u32(4);
    weights_0[u32(3)] = u32(16) + x_11 % u32(16) * u32(255);
    var _S213 : u32 = first_target_0((*_S204).top_0, _S207);
    var _S214 : u32 = _S205.y;
    var _S215 : u32 = first_target_0(min(_S214 + u32(48), (*_S204).bottom_0), _S207);
    var _S216 : u32 = min(_S215, (*_S204).next_height_0);
    var _S217 : u32 = first_target_0(_S214, _S207);
    var row_0 : u32 = _S217 + _S206 / u32(16);
    for(;;)
    {
        if(row_0 < _S216)
        {
        }
        else
        {
            break;
        }
        var y_5 : u32 = source_of_0(row_0, _S207);
        var _S218 : u32 = (y_5 / u32(16) - _S214 + u32(4)) * u32(20);
        var index_13 : u32 = _S218 + offsets_0[u32(0)] / u32(4);
        var _S219 : u32 = index_13 + u32(20);
        var _S220 : u32 = y_5 % u32(16);
        var _S221 : u32 = u32(16) - _S220;
        var index_14 : u32 = _S218 + offsets_0[u32(1)] / u32(4);
        var _S222 : u32 = index_14 + u32(20);
        var index_15 : u32 = _S218 + offsets_0[u32(2)] / u32(4);
        var _S223 : u32 = index_15 + u32(20);
        var index_16 : u32 = _S218 + offsets_0[u32(3)] / u32(4);
        var _S224 : u32 = index_16 + u32(20);
        entryPointParams_next_0[(row_0 - _S213) * _S210 + word_23] = (((((dot4_0(slide_0(tile_0[index_13], tile_0[index_13 + u32(1)], offsets_0[u32(0)] % u32(4)), weights_0[u32(0)], u32(0)) * _S221 + dot4_0(slide_0(tile_0[_S219], tile_0[_S219 + u32(1)], offsets_0[u32(0)] % u32(4)), weights_0[u32(0)], u32(0)) * _S220 + u32(128)) >> (u32(8)))) << (u32(0)))) + (((((dot4_0(slide_0(tile_0[index_14], tile_0[index_14 + u32(1)], offsets_0[u32(1)] % u32(4)), weights_0[u32(1)], u32(0)) * _S221 + dot4_0(slide_0(tile_0[_S222], tile_0[_S222 + u32(1)], offsets_0[u32(1)] % u32(4)), weights_0[u32(1)], u32(0)) * _S220 + u32(128)) >> (u32(8)))) << (u32(8)))) + (((((dot4_0(slide_0(tile_0[index_15], tile_0[index_15 + u32(1)], offsets_0[u32(2)] % u32(4)), weights_0[u32(2)], u32(0)) * _S221 + dot4_0(slide_0(tile_0[_S223], tile_0[_S223 + u32(1)], offsets_0[u32(2)] % u32(4)), weights_0[u32(2)], u32(0)) * _S220 + u32(128)) >> (u32(8)))) << (u32(16)))) + (((((dot4_0(slide_0(tile_0[index_16], tile_0[index_16 + u32(1)], offsets_0[u32(3)] % u32(4)), weights_0[u32(3)], u32(0)) * _S221 + dot4_0(slide_0(tile_0[_S224], tile_0[_S224 + u32(1)], offsets_0[u32(3)] % u32(4)), weights_0[u32(3)], u32(0)) * _S220 + u32(128)) >> (u32(8)))) << (u32(24))));
        row_0 = row_0 + u32(8);
    }
    return;
}

fn add_corner_0( _S225 : ptr<function, LevelParameters_std140_0>,  _S226 : vec2<u32>,  _S227 : u32)
{
    var sums_55 : vec3<i32> = harris_sums_0(_S227);
    var shift_0 : u32 = max(top_bit_0((u32(sums_55.x + sums_55.y) | (u32(1)))), u32(14)) - u32(14);
    var sums_56 : vec3<i32> = ((abs(sums_55)) >> (vec3<u32>(shift_0)));
    var _S228 : i32 = sums_56.x;
    var _S229 : i32 = sums_56.y;
    var _S230 : i32 = sums_56.z;
    var _S231 : i32 = _S228 + _S229;
    var measure_0 : i32 = _S228 * _S229 - _S230 * _S230 - _S231 * _S231 / i32(25);
    if(measure_0 <= i32(0))
    {
        return;
    }
    var above_1 : vec3<i32> = excess_about_0(_S227 - u32(80));
    var own_0 : vec3<i32> = excess_about_0(_S227);
    var below_1 : vec3<i32> = excess_about_0(_S227 + u32(80));
    var _S232 : i32 = own_0.y;
    var rows_0 : vec3<i32> = vec3<i32>(above_1.x + above_1.y + above_1.z, own_0.x + _S232 + own_0.z, below_1.x + below_1.y + below_1.z);
    var _S233 : u32 = _S226.x;
    var _S234 : u32 = centroid_0(_S233, above_1 + own_0 + below_1);
    var _S235 : u32 = _S226.y;
    var _S236 : u32 = centroid_0(_S235, rows_0);
    var position_0 : vec2<u32> = vec2<u32>(_S234, _S236);
    var _S237 : u32 = (*_S225).mask_pitch_0;
    if(((*_S225).mask_pitch_0) != u32(0))
    {
        var lifted_0 : vec2<u32> = ((position_0 + vec2<u32>(u32(8))) << (vec2<u32>((u32(8) + (*_S225).scale_power_0))));
        var x_12 : u32 = ((mul_high_0(lifted_0.x, (*_S225).scale_factor_0)) >> (u32(11)));
        if(((((entryPointParams_mask_0[(((mul_high_0(lifted_0.y, (*_S225).scale_factor_0)) >> (u32(11)))) * _S237 + x_12 / u32(32)] >> ((x_12 % u32(32))))) & (u32(1)))) == u32(0))
        {
            return;
        }
    }
    var harris_0 : u32 = logarithm_0(u32(measure_0)) + ((shift_0 << (u32(13))));
    var strength_0 : u32 = harris_0 + u32(4) * logarithm_0(u32(_S232) + (*_S225).threshold_0) + (*_S225).bias_0;
    var tie_break_0 : u32 = ((((_S233 ^ (((_S235 << (u32(16))))))) * u32(2654435769)) >> (u32(24)));
    var slot_3 : u32 = atomicAdd(&(entryPointParams_count_0[i32(0)]), u32(1));
    if(slot_3 < ((*_S225).capacity_0))
    {
        entryPointParams_corners_0[slot_3] = vec4<u32>(~((((strength_0 << (u32(8)))) | (tie_break_0))), _S236, _S234, (((((*_S225).number_0) << (u32(27)))) | (harris_0)));
    }
    return;
}

@compute
@workgroup_size(128, 1, 1)
fn process_level(@builtin(workgroup_id) group_0 : vec3<u32>, @builtin(local_invocation_index) thread_1 : u32)
{
    var tiles_x_0 : u32 = (entryPointParams_0.parameters_0.width_0 + u32(64) - u32(1)) / u32(64);
    var _S238 : u32 = group_0.x;
    var _S239 : u32 = _S238 % tiles_x_0;
    var _S240 : u32 = _S239 * u32(64);
    var _S241 : LevelParameters_std140_0 = entryPointParams_0.parameters_0;
    var _S242 : u32 = _S238 / tiles_x_0;
    var corner_0 : vec2<u32> = vec2<u32>(_S240, _S241.top_0 + _S242 * u32(48));
    var _S243 : LevelParameters_std140_0 = entryPointParams_0.parameters_0;
    load_tile_0(&(_S243), corner_0, thread_1);
    var i_0 : u32 = thread_1;
    for(;;)
    {
        if(i_0 < u32(1000))
        {
        }
        else
        {
            break;
        }
        atomicStore(&(excess_0[i_0]), u32(0));
        i_0 = i_0 + u32(128);
    }
    if(thread_1 == u32(0))
    {
        atomicStore(&(candidate_count_0), u32(0));
        atomicStore(&(maximum_count_0), u32(0));
    }
    workgroupBarrier();
    var _S244 : LevelParameters_std140_0 = entryPointParams_0.parameters_0;
    smooth_0(&(_S244), corner_0, thread_1);
    var _S245 : LevelParameters_std140_0 = entryPointParams_0.parameters_0;
    shrink_0(&(_S245), corner_0, thread_1);
    if((entryPointParams_0.parameters_0.capacity_0) == u32(0))
    {
        return;
    }
    find_candidates_0(entryPointParams_0.parameters_0.threshold_0, thread_1);
    workgroupBarrier();
    var _S246 : u32 = atomicLoad(&(candidate_count_0));
    var all_1 : bool = _S246 > u32(960);
    var _S247 : u32 = atomicLoad(&(candidate_count_0));
    var _S248 : u32 = select(_S247, u32(3300), all_1);
    var item_2 : u32 = thread_1;
    for(;;)
    {
        if(item_2 < _S248)
        {
        }
        else
        {
            break;
        }
        var offset_4 : u32 = candidate_0(item_2, all_1);
        var score_0 : i32 = fast_score_0(offset_4) - i32(entryPointParams_0.parameters_0.threshold_0);
        if(score_0 > i32(0))
        {
            var _S249 : u32 = atomicAdd(&(excess_0[(offset_4 - u32(240)) / u32(4)]), (u32(score_0) << ((offset_4 % u32(4) * u32(8)))));
        }
        item_2 = item_2 + u32(128);
    }
    workgroupBarrier();
    var _S250 : vec2<u32> = max(corner_0, vec2<u32>(u32(16)));
    var _S251 : vec2<u32> = min(corner_0 + vec2<u32>(u32(64), u32(48)), vec2<u32>(entryPointParams_0.parameters_0.width_0 - u32(16), min(entryPointParams_0.parameters_0.height_0 - u32(16), entryPointParams_0.parameters_0.bottom_0)));
    item_2 = thread_1;
    for(;;)
    {
        if(item_2 < _S248)
        {
        }
        else
        {
            break;
        }
        var offset_5 : u32 = candidate_0(item_2, all_1);
        var at_0 : vec2<u32> = corner_0 + vec2<u32>(offset_5 % u32(80), offset_5 / u32(80)) - vec2<u32>(u32(4));
        var _S252 : u32 = at_0.x;
        var _S253 : u32 = at_0.y;
        if(((((((_S252 < (_S250.x)) | ((_S253 < (_S250.y))))) | ((_S252 >= (_S251.x))))) | ((_S253 >= (_S251.y)))))
        {
            item_2 = item_2 + u32(128);
            continue;
        }
        var above_2 : vec3<i32> = excess_about_0(offset_5 - u32(80));
        var own_1 : vec3<i32> = excess_about_0(offset_5);
        var below_2 : vec3<i32> = excess_about_0(offset_5 + u32(80));
        var _S254 : i32 = own_1.y;
        if(((_S254 > (max(max(above_2.x, above_2.y), max(above_2.z, own_1.x)))) & ((_S254 >= (max(max(below_2.x, below_2.y), max(below_2.z, own_1.z)))))))
        {
            var _S255 : u32 = atomicAdd(&(maximum_count_0), u32(1));
            maxima_0[_S255] = offset_5;
        }
        item_2 = item_2 + u32(128);
    }
    workgroupBarrier();
    item_2 = thread_1;
    for(;;)
    {
        var _S256 : u32 = atomicLoad(&(maximum_count_0));
        if(item_2 < _S256)
        {
        }
        else
        {
            break;
        }
        var _S257 : vec2<u32> = corner_0 + vec2<u32>(maxima_0[item_2] % u32(80), maxima_0[item_2] / u32(80)) - vec2<u32>(u32(4));
        var _S258 : LevelParameters_std140_0 = entryPointParams_0.parameters_0;
        add_corner_0(&(_S258), _S257, maxima_0[item_2]);
        item_2 = item_2 + u32(128);
    }
    return;
}

