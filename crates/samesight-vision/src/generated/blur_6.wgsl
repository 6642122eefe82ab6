struct BlurParameters_std140_0
{
    @align(16) taps_0 : array<vec4<u32>, i32(3)>,
    @align(16) entry_0 : u32,
    @align(4) source_0 : u32,
    @align(8) target_0 : u32,
    @align(4) halve_0 : u32,
    @align(16) image_pitch_0 : u32,
};

struct EntryPointParams_std140_0
{
    @align(16) parameters_0 : BlurParameters_std140_0,
};

@binding(0) @group(0) var<uniform> entryPointParams_0 : EntryPointParams_std140_0;
@binding(1) @group(0) var<storage, read> entryPointParams_octaves_0 : array<vec4<u32>>;

@binding(2) @group(0) var<storage, read_write> entryPointParams_levels_0 : array<u32>;

struct Octave_0
{
     start_0 : u32,
     plane_0 : u32,
     stride_0 : u32,
     width_0 : u32,
     height_0 : u32,
     first_tile_0 : u32,
     tiles_x_0 : u32,
     number_0 : u32,
};

fn rows_needed_0( octave_0 : Octave_0,  corner_0 : vec2<u32>) -> u32
{
    return min(octave_0.height_0 - corner_0.y, u32(96)) + u32(12);
}

var<workgroup> tile_0 : array<u32, i32(3712)>;

fn Octave_row_0( this_0 : Octave_0,  level_0 : u32,  y_0 : u32) -> u32
{
    return this_0.start_0 + level_0 * this_0.plane_0 + y_0 * this_0.stride_0;
}

fn upper_halves_0( low_0 : u32,  high_0 : u32) -> u32
{
    return (((low_0 >> (u32(16)))) | (((high_0 & (u32(4294901760))))));
}

fn Octave_x24init_0( start_1 : u32,  plane_1 : u32,  stride_1 : u32,  width_1 : u32,  height_1 : u32,  first_tile_1 : u32,  tiles_x_1 : u32,  number_1 : u32) -> Octave_0
{
    var _S1 : Octave_0;
    _S1.start_0 = start_1;
    _S1.plane_0 = plane_1;
    _S1.stride_0 = stride_1;
    _S1.width_0 = width_1;
    _S1.height_0 = height_1;
    _S1.first_tile_0 = first_tile_1;
    _S1.tiles_x_0 = tiles_x_1;
    _S1.number_0 = number_1;
    return _S1;
}

fn clamped_0( index_0 : i32,  size_0 : u32) -> u32
{
    return u32(clamp(index_0, i32(0), i32(size_0) - i32(1)));
}

fn octave_at_0( _S2 : u32) -> Octave_0
{
    var _S3 : u32 = u32(2) * _S2;
    var first_0 : vec4<u32> = entryPointParams_octaves_0[_S3];
    var second_0 : vec4<u32> = entryPointParams_octaves_0[_S3 + u32(1)];
    return Octave_x24init_0(first_0.x, first_0.y, first_0.z, first_0.w, second_0.x, second_0.y, second_0.z, second_0.w);
}

fn locate_0( _S4 : u32,  _S5 : u32,  _S6 : ptr<function, vec2<u32>>) -> Octave_0
{
    var _S7 : u32;
    var _S8 : u32;
    var _S9 : Octave_0 = octave_at_0(_S4);
    var tile_1 : u32 = _S9.first_tile_0 + _S5;
    var octave_1 : Octave_0 = _S9;
    var _S10 : u32 = _S4;
    for(;;)
    {
        var _S11 : u32 = tile_1 - octave_1.first_tile_0;
        _S7 = _S11;
        _S8 = octave_1.tiles_x_0;
        if(_S11 >= (octave_1.tiles_x_0 * ((octave_1.height_0 + u32(96) - u32(1)) / u32(96))))
        {
        }
        else
        {
            break;
        }
        var _S12 : u32 = _S10 + u32(1);
        octave_1 = octave_at_0(_S12);
        _S10 = _S12;
    }
    var _S13 : u32 = _S7 % _S8;
    var _S14 : u32 = _S13 * u32(64);
    var _S15 : u32 = _S7 / _S8;
    (*_S6) = vec2<u32>(_S14, _S15 * u32(96));
    return octave_1;
}

fn load4_0( _S16 : u32) -> vec4<u32>
{
    return vec4<u32>(entryPointParams_levels_0[_S16], entryPointParams_levels_0[_S16 + u32(1)], entryPointParams_levels_0[_S16 + u32(2)], entryPointParams_levels_0[_S16 + u32(3)]);
}

fn blur_columns_0( _S17 : Octave_0,  _S18 : vec2<u32>,  _S19 : u32)
{
    workgroupBarrier();
    var column_0 : u32 = _S19 % u32(32);
    var top_0 : u32 = _S19 / u32(32) * u32(12);
    var words_0 : array<u32, i32(12)>;
    words_0[i32(0)] = u32(0);
    words_0[i32(1)] = u32(0);
    words_0[i32(2)] = u32(0);
    words_0[i32(3)] = u32(0);
    words_0[i32(4)] = u32(0);
    words_0[i32(5)] = u32(0);
    words_0[i32(6)] = u32(0);
    words_0[i32(7)] = u32(0);
    words_0[i32(8)] = u32(0);
    words_0[i32(9)] = u32(0);
    words_0[i32(10)] = u32(0);
    words_0[i32(11)] = u32(0);
    var _S20 : u32 = _S18.y;
    var _S21 : u32 = _S20 + top_0;
    var _S22 : bool = _S21 < (_S17.height_0);
    if(_S22)
    {
        var even_0 : array<u32, i32(24)>;
        var _S23 : u32 = ((tile_0[top_0 * u32(32) + column_0]) & (u32(65535)));
        even_0[i32(0)] = _S23;
        var odd_0 : array<u32, i32(24)>;
        var _S24 : u32 = ((tile_0[top_0 * u32(32) + column_0]) >> (u32(16)));
        odd_0[i32(0)] = _S24;
        var _S25 : u32 = ((tile_0[(top_0 + u32(1)) * u32(32) + column_0]) & (u32(65535)));
        even_0[i32(1)] = _S25;
        var _S26 : u32 = ((tile_0[(top_0 + u32(1)) * u32(32) + column_0]) >> (u32(16)));
        odd_0[i32(1)] = _S26;
        var _S27 : u32 = ((tile_0[(top_0 + u32(2)) * u32(32) + column_0]) & (u32(65535)));
        even_0[i32(2)] = _S27;
        var _S28 : u32 = ((tile_0[(top_0 + u32(2)) * u32(32) + column_0]) >> (u32(16)));
        odd_0[i32(2)] = _S28;
        var _S29 : u32 = ((tile_0[(top_0 + u32(3)) * u32(32) + column_0]) & (u32(65535)));
        even_0[i32(3)] = _S29;
        var _S30 : u32 = ((tile_0[(top_0 + u32(3)) * u32(32) + column_0]) >> (u32(16)));
        odd_0[i32(3)] = _S30;
        var _S31 : u32 = ((tile_0[(top_0 + u32(4)) * u32(32) + column_0]) & (u32(65535)));
        even_0[i32(4)] = _S31;
        var _S32 : u32 = ((tile_0[(top_0 + u32(4)) * u32(32) + column_0]) >> (u32(16)));
        odd_0[i32(4)] = _S32;
        var _S33 : u32 = ((tile_0[(top_0 + u32(5)) * u32(32) + column_0]) & (u32(65535)));
        even_0[i32(5)] = _S33;
        var _S34 : u32 = ((tile_0[(top_0 + u32(5)) * u32(32) + column_0]) >> (u32(16)));
        odd_0[i32(5)] = _S34;
        var _S35 : u32 = ((tile_0[(top_0 + u32(6)) * u32(32) + column_0]) & (u32(65535)));
        even_0[i32(6)] = _S35;
        var _S36 : u32 = ((tile_0[(top_0 + u32(6)) * u32(32) + column_0]) >> (u32(16)));
        odd_0[i32(6)] = _S36;
        var _S37 : u32 = ((tile_0[(top_0 + u32(7)) * u32(32) + column_0]) & (u32(65535)));
        even_0[i32(7)] = _S37;
        var _S38 : u32 = ((tile_0[(top_0 + u32(7)) * u32(32) + column_0]) >> (u32(16)));
        odd_0[i32(7)] = _S38;
        var _S39 : u32 = ((tile_0[(top_0 + u32(8)) * u32(32) + column_0]) & (u32(65535)));
        even_0[i32(8)] = _S39;
        var _S40 : u32 = ((tile_0[(top_0 + u32(8)) * u32(32) + column_0]) >> (u32(16)));
        odd_0[i32(8)] = _S40;
        var _S41 : u32 = ((tile_0[(top_0 + u32(9)) * u32(32) + column_0]) & (u32(65535)));
        even_0[i32(9)] = _S41;
        var _S42 : u32 = ((tile_0[(top_0 + u32(9)) * u32(32) + column_0]) >> (u32(16)));
        odd_0[i32(9)] = _S42;
        var _S43 : u32 = ((tile_0[(top_0 + u32(10)) * u32(32) + column_0]) & (u32(65535)));
        even_0[i32(10)] = _S43;
        var _S44 : u32 = ((tile_0[(top_0 + u32(10)) * u32(32) + column_0]) >> (u32(16)));
        odd_0[i32(10)] = _S44;
        var _S45 : u32 = ((tile_0[(top_0 + u32(11)) * u32(32) + column_0]) & (u32(65535)));
        even_0[i32(11)] = _S45;
        var _S46 : u32 = ((tile_0[(top_0 + u32(11)) * u32(32) + column_0]) >> (u32(16)));
        odd_0[i32(11)] = _S46;
        var _S47 : u32 = ((tile_0[(top_0 + u32(12)) * u32(32) + column_0]) & (u32(65535)));
        even_0[i32(12)] = _S47;
        var _S48 : u32 = ((tile_0[(top_0 + u32(12)) * u32(32) + column_0]) >> (u32(16)));
        odd_0[i32(12)] = _S48;
        even_0[i32(13)] = ((tile_0[(top_0 + u32(13)) * u32(32) + column_0]) & (u32(65535)));
        odd_0[i32(13)] = ((tile_0[(top_0 + u32(13)) * u32(32) + column_0]) >> (u32(16)));
        even_0[i32(14)] = ((tile_0[(top_0 + u32(14)) * u32(32) + column_0]) & (u32(65535)));
        odd_0[i32(14)] = ((tile_0[(top_0 + u32(14)) * u32(32) + column_0]) >> (u32(16)));
        even_0[i32(15)] = ((tile_0[(top_0 + u32(15)) * u32(32) + column_0]) & (u32(65535)));
        odd_0[i32(15)] = ((tile_0[(top_0 + u32(15)) * u32(32) + column_0]) >> (u32(16)));
        even_0[i32(16)] = ((tile_0[(top_0 + u32(16)) * u32(32) + column_0]) & (u32(65535)));
        odd_0[i32(16)] = ((tile_0[(top_0 + u32(16)) * u32(32) + column_0]) >> (u32(16)));
        even_0[i32(17)] = ((tile_0[(top_0 + u32(17)) * u32(32) + column_0]) & (u32(65535)));
        odd_0[i32(17)] = ((tile_0[(top_0 + u32(17)) * u32(32) + column_0]) >> (u32(16)));
        even_0[i32(18)] = ((tile_0[(top_0 + u32(18)) * u32(32) + column_0]) & (u32(65535)));
        odd_0[i32(18)] = ((tile_0[(top_0 + u32(18)) * u32(32) + column_0]) >> (u32(16)));
        even_0[i32(19)] = ((tile_0[(top_0 + u32(19)) * u32(32) + column_0]) & (u32(65535)));
        odd_0[i32(19)] = ((tile_0[(top_0 + u32(19)) * u32(32) + column_0]) >> (u32(16)));
        even_0[i32(20)] = ((tile_0[(top_0 + u32(20)) * u32(32) + column_0]) & (u32(65535)));
        odd_0[i32(20)] = ((tile_0[(top_0 + u32(20)) * u32(32) + column_0]) >> (u32(16)));
        even_0[i32(21)] = ((tile_0[(top_0 + u32(21)) * u32(32) + column_0]) & (u32(65535)));
        odd_0[i32(21)] = ((tile_0[(top_0 + u32(21)) * u32(32) + column_0]) >> (u32(16)));
        even_0[i32(22)] = ((tile_0[(top_0 + u32(22)) * u32(32) + column_0]) & (u32(65535)));
        odd_0[i32(22)] = ((tile_0[(top_0 + u32(22)) * u32(32) + column_0]) >> (u32(16)));
        even_0[i32(23)] = ((tile_0[(top_0 + u32(23)) * u32(32) + column_0]) & (u32(65535)));
        odd_0[i32(23)] = ((tile_0[(top_0 + u32(23)) * u32(32) + column_0]) >> (u32(16)));
        var _S49 : u32 = Octave_row_0(_S17, entryPointParams_0.parameters_0.target_0, _S21) + _S18.x / u32(2) + column_0;
        var _S50 : u32 = _S17.height_0 - _S20 - top_0;
        var _S51 : vec4<u32> = entryPointParams_0.parameters_0.taps_0[i32(0)];
        var _S52 : u32 = entryPointParams_0.parameters_0.taps_0[i32(0)].x;
        var _S53 : vec4<u32> = entryPointParams_0.parameters_0.taps_0[i32(1)];
        words_0[i32(0)] = upper_halves_0(_S35 * _S52 + u32(32768) + (_S33 + _S37) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(1)] + (_S31 + _S39) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(2)] + (_S29 + _S41) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(3)] + (_S27 + _S43) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(0)] + (_S25 + _S45) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(1)] + (_S23 + _S47) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(2)], _S36 * _S52 + u32(32768) + (_S34 + _S38) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(1)] + (_S32 + _S40) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(2)] + (_S30 + _S42) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(3)] + (_S28 + _S44) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(0)] + (_S26 + _S46) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(1)] + (_S24 + _S48) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(2)]);
        if(u32(0) < _S50)
        {
            entryPointParams_levels_0[_S49] = words_0[i32(0)];
        }
        words_0[i32(1)] = upper_halves_0(even_0[i32(7)] * _S52 + u32(32768) + (even_0[i32(6)] + even_0[i32(8)]) * _S51[i32(1)] + (even_0[i32(5)] + even_0[i32(9)]) * _S51[i32(2)] + (even_0[i32(4)] + even_0[i32(10)]) * _S51[i32(3)] + (even_0[i32(3)] + even_0[i32(11)]) * _S53[i32(0)] + (even_0[i32(2)] + even_0[i32(12)]) * _S53[i32(1)] + (even_0[i32(1)] + even_0[i32(13)]) * _S53[i32(2)], odd_0[i32(7)] * _S52 + u32(32768) + (odd_0[i32(6)] + odd_0[i32(8)]) * _S51[i32(1)] + (odd_0[i32(5)] + odd_0[i32(9)]) * _S51[i32(2)] + (odd_0[i32(4)] + odd_0[i32(10)]) * _S51[i32(3)] + (odd_0[i32(3)] + odd_0[i32(11)]) * _S53[i32(0)] + (odd_0[i32(2)] + odd_0[i32(12)]) * _S53[i32(1)] + (odd_0[i32(1)] + odd_0[i32(13)]) * _S53[i32(2)]);
        if(u32(1) < _S50)
        {
            entryPointParams_levels_0[_S49 + _S17.stride_0] = words_0[i32(1)];
        }
        words_0[i32(2)] = upper_halves_0(even_0[i32(8)] * _S52 + u32(32768) + (even_0[i32(7)] + even_0[i32(9)]) * _S51[i32(1)] + (even_0[i32(6)] + even_0[i32(10)]) * _S51[i32(2)] + (even_0[i32(5)] + even_0[i32(11)]) * _S51[i32(3)] + (even_0[i32(4)] + even_0[i32(12)]) * _S53[i32(0)] + (even_0[i32(3)] + even_0[i32(13)]) * _S53[i32(1)] + (even_0[i32(2)] + even_0[i32(14)]) * _S53[i32(2)], odd_0[i32(8)] * _S52 + u32(32768) + (odd_0[i32(7)] + odd_0[i32(9)]) * _S51[i32(1)] + (odd_0[i32(6)] + odd_0[i32(10)]) * _S51[i32(2)] + (odd_0[i32(5)] + odd_0[i32(11)]) * _S51[i32(3)] + (odd_0[i32(4)] + odd_0[i32(12)]) * _S53[i32(0)] + (odd_0[i32(3)] + odd_0[i32(13)]) * _S53[i32(1)] + (odd_0[i32(2)] + odd_0[i32(14)]) * _S53[i32(2)]);
        if(u32(2) < _S50)
        {
            entryPointParams_levels_0[_S49 + u32(2) * _S17.stride_0] = words_0[i32(2)];
        }
        words_0[i32(3)] = upper_halves_0(even_0[i32(9)] * _S52 + u32(32768) + (even_0[i32(8)] + even_0[i32(10)]) * _S51[i32(1)] + (even_0[i32(7)] + even_0[i32(11)]) * _S51[i32(2)] + (even_0[i32(6)] + even_0[i32(12)]) * _S51[i32(3)] + (even_0[i32(5)] + even_0[i32(13)]) * _S53[i32(0)] + (even_0[i32(4)] + even_0[i32(14)]) * _S53[i32(1)] + (even_0[i32(3)] + even_0[i32(15)]) * _S53[i32(2)], odd_0[i32(9)] * _S52 + u32(32768) + (odd_0[i32(8)] + odd_0[i32(10)]) * _S51[i32(1)] + (odd_0[i32(7)] + odd_0[i32(11)]) * _S51[i32(2)] + (odd_0[i32(6)] + odd_0[i32(12)]) * _S51[i32(3)] + (odd_0[i32(5)] + odd_0[i32(13)]) * _S53[i32(0)] + (odd_0[i32(4)] + odd_0[i32(14)]) * _S53[i32(1)] + (odd_0[i32(3)] + odd_0[i32(15)]) * _S53[i32(2)]);
        if(u32(3) < _S50)
        {
            entryPointParams_levels_0[_S49 + u32(3) * _S17.stride_0] = words_0[i32(3)];
        }
        words_0[i32(4)] = upper_halves_0(even_0[i32(10)] * _S52 + u32(32768) + (even_0[i32(9)] + even_0[i32(11)]) * _S51[i32(1)] + (even_0[i32(8)] + even_0[i32(12)]) * _S51[i32(2)] + (even_0[i32(7)] + even_0[i32(13)]) * _S51[i32(3)] + (even_0[i32(6)] + even_0[i32(14)]) * _S53[i32(0)] + (even_0[i32(5)] + even_0[i32(15)]) * _S53[i32(1)] + (even_0[i32(4)] + even_0[i32(16)]) * _S53[i32(2)], odd_0[i32(10)] * _S52 + u32(32768) + (odd_0[i32(9)] + odd_0[i32(11)]) * _S51[i32(1)] + (odd_0[i32(8)] + odd_0[i32(12)]) * _S51[i32(2)] + (odd_0[i32(7)] + odd_0[i32(13)]) * _S51[i32(3)] + (odd_0[i32(6)] + odd_0[i32(14)]) * _S53[i32(0)] + (odd_0[i32(5)] + odd_0[i32(15)]) * _S53[i32(1)] + (odd_0[i32(4)] + odd_0[i32(16)]) * _S53[i32(2)]);
        if(u32(4) < _S50)
        {
            entryPointParams_levels_0[_S49 + u32(4) * _S17.stride_0] = words_0[i32(4)];
        }
        words_0[i32(5)] = upper_halves_0(even_0[i32(11)] * _S52 + u32(32768) + (even_0[i32(10)] + even_0[i32(12)]) * _S51[i32(1)] + (even_0[i32(9)] + even_0[i32(13)]) * _S51[i32(2)] + (even_0[i32(8)] + even_0[i32(14)]) * _S51[i32(3)] + (even_0[i32(7)] + even_0[i32(15)]) * _S53[i32(0)] + (even_0[i32(6)] + even_0[i32(16)]) * _S53[i32(1)] + (even_0[i32(5)] + even_0[i32(17)]) * _S53[i32(2)], odd_0[i32(11)] * _S52 + u32(32768) + (odd_0[i32(10)] + odd_0[i32(12)]) * _S51[i32(1)] + (odd_0[i32(9)] + odd_0[i32(13)]) * _S51[i32(2)] + (odd_0[i32(8)] + odd_0[i32(14)]) * _S51[i32(3)] + (odd_0[i32(7)] + odd_0[i32(15)]) * _S53[i32(0)] + (odd_0[i32(6)] + odd_0[i32(16)]) * _S53[i32(1)] + (odd_0[i32(5)] + odd_0[i32(17)]) * _S53[i32(2)]);
        if(u32(5) < _S50)
        {
            entryPointParams_levels_0[_S49 + u32(5) * _S17.stride_0] = words_0[i32(5)];
        }
        words_0[i32(6)] = upper_halves_0(even_0[i32(12)] * _S52 + u32(32768) + (even_0[i32(11)] + even_0[i32(13)]) * _S51[i32(1)] + (even_0[i32(10)] + even_0[i32(14)]) * _S51[i32(2)] + (even_0[i32(9)] + even_0[i32(15)]) * _S51[i32(3)] + (even_0[i32(8)] + even_0[i32(16)]) * _S53[i32(0)] + (even_0[i32(7)] + even_0[i32(17)]) * _S53[i32(1)] + (even_0[i32(6)] + even_0[i32(18)]) * _S53[i32(2)], odd_0[i32(12)] * _S52 + u32(32768) + (odd_0[i32(11)] + odd_0[i32(13)]) * _S51[i32(1)] + (odd_0[i32(10)] + odd_0[i32(14)]) * _S51[i32(2)] + (odd_0[i32(9)] + odd_0[i32(15)]) * _S51[i32(3)] + (odd_0[i32(8)] + odd_0[i32(16)]) * _S53[i32(0)] + (odd_0[i32(7)] + odd_0[i32(17)]) * _S53[i32(1)] + (odd_0[i32(6)] + odd_0[i32(18)]) * _S53[i32(2)]);
        if(u32(6) < _S50)
        {
            entryPointParams_levels_0[_S49 + u32(6) * _S17.stride_0] = words_0[i32(6)];
        }
        words_0[i32(7)] = upper_halves_0(even_0[i32(13)] * _S52 + u32(32768) + (even_0[i32(12)] + even_0[i32(14)]) * _S51[i32(1)] + (even_0[i32(11)] + even_0[i32(15)]) * _S51[i32(2)] + (even_0[i32(10)] + even_0[i32(16)]) * _S51[i32(3)] + (even_0[i32(9)] + even_0[i32(17)]) * _S53[i32(0)] + (even_0[i32(8)] + even_0[i32(18)]) * _S53[i32(1)] + (even_0[i32(7)] + even_0[i32(19)]) * _S53[i32(2)], odd_0[i32(13)] * _S52 + u32(32768) + (odd_0[i32(12)] + odd_0[i32(14)]) * _S51[i32(1)] + (odd_0[i32(11)] + odd_0[i32(15)]) * _S51[i32(2)] + (odd_0[i32(10)] + odd_0[i32(16)]) * _S51[i32(3)] + (odd_0[i32(9)] + odd_0[i32(17)]) * _S53[i32(0)] + (odd_0[i32(8)] + odd_0[i32(18)]) * _S53[i32(1)] + (odd_0[i32(7)] + odd_0[i32(19)]) * _S53[i32(2)]);
        if(u32(7) < _S50)
        {
            entryPointParams_levels_0[_S49 + u32(7) * _S17.stride_0] = words_0[i32(7)];
        }
        words_0[i32(8)] = upper_halves_0(even_0[i32(14)] * _S52 + u32(32768) + (even_0[i32(13)] + even_0[i32(15)]) * _S51[i32(1)] + (even_0[i32(12)] + even_0[i32(16)]) * _S51[i32(2)] + (even_0[i32(11)] + even_0[i32(17)]) * _S51[i32(3)] + (even_0[i32(10)] + even_0[i32(18)]) * _S53[i32(0)] + (even_0[i32(9)] + even_0[i32(19)]) * _S53[i32(1)] + (even_0[i32(8)] + even_0[i32(20)]) * _S53[i32(2)], odd_0[i32(14)] * _S52 + u32(32768) + (odd_0[i32(13)] + odd_0[i32(15)]) * _S51[i32(1)] + (odd_0[i32(12)] + odd_0[i32(16)]) * _S51[i32(2)] + (odd_0[i32(11)] + odd_0[i32(17)]) * _S51[i32(3)] + (odd_0[i32(10)] + odd_0[i32(18)]) * _S53[i32(0)] + (odd_0[i32(9)] + odd_0[i32(19)]) * _S53[i32(1)] + (odd_0[i32(8)] + odd_0[i32(20)]) * _S53[i32(2)]);
        if(u32(8) < _S50)
        {
            entryPointParams_levels_0[_S49 + u32(8) * _S17.stride_0] = words_0[i32(8)];
        }
        words_0[i32(9)] = upper_halves_0(even_0[i32(15)] * _S52 + u32(32768) + (even_0[i32(14)] + even_0[i32(16)]) * _S51[i32(1)] + (even_0[i32(13)] + even_0[i32(17)]) * _S51[i32(2)] + (even_0[i32(12)] + even_0[i32(18)]) * _S51[i32(3)] + (even_0[i32(11)] + even_0[i32(19)]) * _S53[i32(0)] + (even_0[i32(10)] + even_0[i32(20)]) * _S53[i32(1)] + (even_0[i32(9)] + even_0[i32(21)]) * _S53[i32(2)], odd_0[i32(15)] * _S52 + u32(32768) + (odd_0[i32(14)] + odd_0[i32(16)]) * _S51[i32(1)] + (odd_0[i32(13)] + odd_0[i32(17)]) * _S51[i32(2)] + (odd_0[i32(12)] + odd_0[i32(18)]) * _S51[i32(3)] + (odd_0[i32(11)] + odd_0[i32(19)]) * _S53[i32(0)] + (odd_0[i32(10)] + odd_0[i32(20)]) * _S53[i32(1)] + (odd_0[i32(9)] + odd_0[i32(21)]) * _S53[i32(2)]);
        if(u32(9) < _S50)
        {
            entryPointParams_levels_0[_S49 + u32(9) * _S17.stride_0] = words_0[i32(9)];
        }
        words_0[i32(10)] = upper_halves_0(even_0[i32(16)] * _S52 + u32(32768) + (even_0[i32(15)] + even_0[i32(17)]) * _S51[i32(1)] + (even_0[i32(14)] + even_0[i32(18)]) * _S51[i32(2)] + (even_0[i32(13)] + even_0[i32(19)]) * _S51[i32(3)] + (even_0[i32(12)] + even_0[i32(20)]) * _S53[i32(0)] + (even_0[i32(11)] + even_0[i32(21)]) * _S53[i32(1)] + (even_0[i32(10)] + even_0[i32(22)]) * _S53[i32(2)], odd_0[i32(16)] * _S52 + u32(32768) + (odd_0[i32(15)] + odd_0[i32(17)]) * _S51[i32(1)] + (odd_0[i32(14)] + odd_0[i32(18)]) * _S51[i32(2)] + (odd_0[i32(13)] + odd_0[i32(19)]) * _S51[i32(3)] + (odd_0[i32(12)] + odd_0[i32(20)]) * _S53[i32(0)] + (odd_0[i32(11)] + odd_0[i32(21)]) * _S53[i32(1)] + (odd_0[i32(10)] + odd_0[i32(22)]) * _S53[i32(2)]);
        if(u32(10) < _S50)
        {
            entryPointParams_levels_0[_S49 + u32(10) * _S17.stride_0] = words_0[i32(10)];
        }
        words_0[i32(11)] = upper_halves_0(even_0[i32(17)] * _S52 + u32(32768) + (even_0[i32(16)] + even_0[i32(18)]) * _S51[i32(1)] + (even_0[i32(15)] + even_0[i32(19)]) * _S51[i32(2)] + (even_0[i32(14)] + even_0[i32(20)]) * _S51[i32(3)] + (even_0[i32(13)] + even_0[i32(21)]) * _S53[i32(0)] + (even_0[i32(12)] + even_0[i32(22)]) * _S53[i32(1)] + (even_0[i32(11)] + even_0[i32(23)]) * _S53[i32(2)], odd_0[i32(17)] * _S52 + u32(32768) + (odd_0[i32(16)] + odd_0[i32(18)]) * _S51[i32(1)] + (odd_0[i32(15)] + odd_0[i32(19)]) * _S51[i32(2)] + (odd_0[i32(14)] + odd_0[i32(20)]) * _S51[i32(3)] + (odd_0[i32(13)] + odd_0[i32(21)]) * _S53[i32(0)] + (odd_0[i32(12)] + odd_0[i32(22)]) * _S53[i32(1)] + (odd_0[i32(11)] + odd_0[i32(23)]) * _S53[i32(2)]);
        if(u32(11) < _S50)
        {
            entryPointParams_levels_0[_S49 + u32(11) * _S17.stride_0] = words_0[i32(11)];
        }
    }
    if((entryPointParams_0.parameters_0.halve_0) == u32(0))
    {
        return;
    }
    workgroupBarrier();
    if(_S22)
    {
        tile_0[top_0 / u32(2) * u32(32) + column_0] = words_0[i32(0)];
        tile_0[(top_0 / u32(2) + u32(1)) * u32(32) + column_0] = words_0[i32(2)];
        tile_0[(top_0 / u32(2) + u32(2)) * u32(32) + column_0] = words_0[i32(4)];
        tile_0[(top_0 / u32(2) + u32(3)) * u32(32) + column_0] = words_0[i32(6)];
        tile_0[(top_0 / u32(2) + u32(4)) * u32(32) + column_0] = words_0[i32(8)];
        tile_0[(top_0 / u32(2) + u32(5)) * u32(32) + column_0] = words_0[i32(10)];
    }
    workgroupBarrier();
    var _S54 : Octave_0 = octave_at_0(entryPointParams_0.parameters_0.entry_0 + u32(1));
    var y_1 : u32 = _S20 / u32(2) + _S19 / u32(16);
    if(y_1 < (_S54.height_0))
    {
        var _S55 : u32 = u32(2) * _S19;
        entryPointParams_levels_0[Octave_row_0(_S54, u32(0), y_1) + _S18.x / u32(4) + _S19 % u32(16)] = ((((tile_0[_S55]) & (u32(65535)))) | ((((tile_0[_S55 + u32(1)]) << (u32(16))))));
    }
    var index_1 : u32 = u32(256) + _S19;
    var y_2 : u32 = _S20 / u32(2) + index_1 / u32(16);
    if(y_2 < (_S54.height_0))
    {
        var _S56 : u32 = u32(2) * index_1;
        entryPointParams_levels_0[Octave_row_0(_S54, u32(0), y_2) + _S18.x / u32(4) + index_1 % u32(16)] = ((((tile_0[_S56]) & (u32(65535)))) | ((((tile_0[_S56 + u32(1)]) << (u32(16))))));
    }
    var index_2 : u32 = u32(512) + _S19;
    var y_3 : u32 = _S20 / u32(2) + index_2 / u32(16);
    if(y_3 < (_S54.height_0))
    {
        var _S57 : u32 = u32(2) * index_2;
        entryPointParams_levels_0[Octave_row_0(_S54, u32(0), y_3) + _S18.x / u32(4) + index_2 % u32(16)] = ((((tile_0[_S57]) & (u32(65535)))) | ((((tile_0[_S57 + u32(1)]) << (u32(16))))));
    }
    return;
}

fn blur_level_0( _S58 : u32,  _S59 : u32)
{
    var corner_1 : vec2<u32>;
    var _S60 : Octave_0 = locate_0(entryPointParams_0.parameters_0.entry_0, _S58, &(corner_1));
    var _S61 : u32 = _S59 % u32(8);
    var _S62 : i32 = i32(corner_1.x + _S61 * u32(8));
    var _S63 : u32 = rows_needed_0(_S60, corner_1);
    var _S64 : u32 = _S59 / u32(8);
    if(_S64 < _S63)
    {
        var _S65 : u32 = Octave_row_0(_S60, entryPointParams_0.parameters_0.source_0, clamped_0(i32(corner_1.y + _S64) - i32(6), _S60.height_0));
        var _S66 : vec4<u32> = load4_0(_S65 + clamped_0(_S62 / i32(8) - i32(1), _S60.stride_0 / u32(4)) * u32(4));
        var pixels_0 : array<u32, i32(24)>;
        pixels_0[i32(0)] = ((((_S66[i32(0)]) >> (u32(0)))) & (u32(65535)));
        pixels_0[i32(1)] = ((((_S66[i32(0)]) >> (u32(16)))) & (u32(65535)));
        pixels_0[i32(2)] = ((((_S66[i32(1)]) >> (u32(0)))) & (u32(65535)));
        pixels_0[i32(3)] = ((((_S66[i32(1)]) >> (u32(16)))) & (u32(65535)));
        pixels_0[i32(4)] = ((((_S66[i32(2)]) >> (u32(0)))) & (u32(65535)));
        pixels_0[i32(5)] = ((((_S66[i32(2)]) >> (u32(16)))) & (u32(65535)));
        pixels_0[i32(6)] = ((((_S66[i32(3)]) >> (u32(0)))) & (u32(65535)));
        pixels_0[i32(7)] = ((((_S66[i32(3)]) >> (u32(16)))) & (u32(65535)));
        var _S67 : vec4<u32> = load4_0(_S65 + clamped_0(_S62 / i32(8) + i32(1) - i32(1), _S60.stride_0 / u32(4)) * u32(4));
        pixels_0[i32(8)] = ((((_S67[i32(0)]) >> (u32(0)))) & (u32(65535)));
        pixels_0[i32(9)] = ((((_S67[i32(0)]) >> (u32(16)))) & (u32(65535)));
        pixels_0[i32(10)] = ((((_S67[i32(1)]) >> (u32(0)))) & (u32(65535)));
        pixels_0[i32(11)] = ((((_S67[i32(1)]) >> (u32(16)))) & (u32(65535)));
        pixels_0[i32(12)] = ((((_S67[i32(2)]) >> (u32(0)))) & (u32(65535)));
        pixels_0[i32(13)] = ((((_S67[i32(2)]) >> (u32(16)))) & (u32(65535)));
        pixels_0[i32(14)] = ((((_S67[i32(3)]) >> (u32(0)))) & (u32(65535)));
        pixels_0[i32(15)] = ((((_S67[i32(3)]) >> (u32(16)))) & (u32(65535)));
        var _S68 : vec4<u32> = load4_0(_S65 + clamped_0(_S62 / i32(8) + i32(2) - i32(1), _S60.stride_0 / u32(4)) * u32(4));
        pixels_0[i32(16)] = ((((_S68[i32(0)]) >> (u32(0)))) & (u32(65535)));
        pixels_0[i32(17)] = ((((_S68[i32(0)]) >> (u32(16)))) & (u32(65535)));
        pixels_0[i32(18)] = ((((_S68[i32(1)]) >> (u32(0)))) & (u32(65535)));
        pixels_0[i32(19)] = ((((_S68[i32(1)]) >> (u32(16)))) & (u32(65535)));
        pixels_0[i32(20)] = ((((_S68[i32(2)]) >> (u32(0)))) & (u32(65535)));
        pixels_0[i32(21)] = ((((_S68[i32(2)]) >> (u32(16)))) & (u32(65535)));
        pixels_0[i32(22)] = ((((_S68[i32(3)]) >> (u32(0)))) & (u32(65535)));
        pixels_0[i32(23)] = ((((_S68[i32(3)]) >> (u32(16)))) & (u32(65535)));
        for(;;)
        {
            var _S69 : i32 = i32(_S60.width_0);
            if(((_S62 >= i32(8)) & (((_S62 - i32(8) + i32(24)) <= _S69))))
            {
                break;
            }
            var _S70 : u32 = select(pixels_0[i32(7)], pixels_0[i32(8)], (_S62 + i32(7)) < i32(8));
            pixels_0[i32(7)] = _S70;
            var _S71 : u32 = select(pixels_0[i32(6)], _S70, (_S62 + i32(6)) < i32(8));
            pixels_0[i32(6)] = _S71;
            var _S72 : u32 = select(pixels_0[i32(5)], _S71, (_S62 + i32(5)) < i32(8));
            pixels_0[i32(5)] = _S72;
            var _S73 : u32 = select(pixels_0[i32(4)], _S72, (_S62 + i32(4)) < i32(8));
            pixels_0[i32(4)] = _S73;
            var _S74 : u32 = select(pixels_0[i32(3)], _S73, (_S62 + i32(3)) < i32(8));
            pixels_0[i32(3)] = _S74;
            var _S75 : u32 = select(pixels_0[i32(2)], _S74, (_S62 + i32(2)) < i32(8));
            pixels_0[i32(2)] = _S75;
            var _S76 : u32 = select(pixels_0[i32(1)], _S75, (_S62 + i32(1)) < i32(8));
            pixels_0[i32(1)] = _S76;
            pixels_0[i32(0)] = select(pixels_0[i32(0)], _S76, _S62 < i32(8));
            var _S77 : u32 = select(pixels_0[i32(9)], pixels_0[i32(8)], (_S62 + i32(9) - i32(8)) >= _S69);
            pixels_0[i32(9)] = _S77;
            var _S78 : u32 = select(pixels_0[i32(10)], _S77, (_S62 + i32(10) - i32(8)) >= _S69);
            pixels_0[i32(10)] = _S78;
            var _S79 : u32 = select(pixels_0[i32(11)], _S78, (_S62 + i32(11) - i32(8)) >= _S69);
            pixels_0[i32(11)] = _S79;
            var _S80 : u32 = select(pixels_0[i32(12)], _S79, (_S62 + i32(12) - i32(8)) >= _S69);
            pixels_0[i32(12)] = _S80;
            var _S81 : u32 = select(pixels_0[i32(13)], _S80, (_S62 + i32(13) - i32(8)) >= _S69);
            pixels_0[i32(13)] = _S81;
            var _S82 : u32 = select(pixels_0[i32(14)], _S81, (_S62 + i32(14) - i32(8)) >= _S69);
            pixels_0[i32(14)] = _S82;
            var _S83 : u32 = select(pixels_0[i32(15)], _S82, (_S62 + i32(15) - i32(8)) >= _S69);
            pixels_0[i32(15)] = _S83;
            var _S84 : u32 = select(pixels_0[i32(16)], _S83, (_S62 + i32(16) - i32(8)) >= _S69);
            pixels_0[i32(16)] = _S84;
            var _S85 : u32 = select(pixels_0[i32(17)], _S84, (_S62 + i32(17) - i32(8)) >= _S69);
            pixels_0[i32(17)] = _S85;
            var _S86 : u32 = select(pixels_0[i32(18)], _S85, (_S62 + i32(18) - i32(8)) >= _S69);
            pixels_0[i32(18)] = _S86;
            var _S87 : u32 = select(pixels_0[i32(19)], _S86, (_S62 + i32(19) - i32(8)) >= _S69);
            pixels_0[i32(19)] = _S87;
            var _S88 : u32 = select(pixels_0[i32(20)], _S87, (_S62 + i32(20) - i32(8)) >= _S69);
            pixels_0[i32(20)] = _S88;
            var _S89 : u32 = select(pixels_0[i32(21)], _S88, (_S62 + i32(21) - i32(8)) >= _S69);
            pixels_0[i32(21)] = _S89;
            var _S90 : u32 = select(pixels_0[i32(22)], _S89, (_S62 + i32(22) - i32(8)) >= _S69);
            pixels_0[i32(22)] = _S90;
            pixels_0[i32(23)] = select(pixels_0[i32(23)], _S90, (_S62 + i32(23) - i32(8)) >= _S69);
            break;
        }
        var _S91 : u32 = entryPointParams_0.parameters_0.taps_0[i32(0)].x;
        var _S92 : u32 = _S64 * u32(32) + _S61 * u32(4);
        tile_0[_S92] = upper_halves_0(pixels_0[i32(8)] * _S91 + u32(32768) + (pixels_0[i32(7)] + pixels_0[i32(9)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(1)] + (pixels_0[i32(6)] + pixels_0[i32(10)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(2)] + (pixels_0[i32(5)] + pixels_0[i32(11)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(3)] + (pixels_0[i32(4)] + pixels_0[i32(12)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(0)] + (pixels_0[i32(3)] + pixels_0[i32(13)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(1)] + (pixels_0[i32(2)] + pixels_0[i32(14)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(2)], pixels_0[i32(9)] * _S91 + u32(32768) + (pixels_0[i32(8)] + pixels_0[i32(10)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(1)] + (pixels_0[i32(7)] + pixels_0[i32(11)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(2)] + (pixels_0[i32(6)] + pixels_0[i32(12)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(3)] + (pixels_0[i32(5)] + pixels_0[i32(13)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(0)] + (pixels_0[i32(4)] + pixels_0[i32(14)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(1)] + (pixels_0[i32(3)] + pixels_0[i32(15)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(2)]);
        tile_0[_S92 + u32(1)] = upper_halves_0(pixels_0[i32(10)] * _S91 + u32(32768) + (pixels_0[i32(9)] + pixels_0[i32(11)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(1)] + (pixels_0[i32(8)] + pixels_0[i32(12)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(2)] + (pixels_0[i32(7)] + pixels_0[i32(13)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(3)] + (pixels_0[i32(6)] + pixels_0[i32(14)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(0)] + (pixels_0[i32(5)] + pixels_0[i32(15)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(1)] + (pixels_0[i32(4)] + pixels_0[i32(16)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(2)], pixels_0[i32(11)] * _S91 + u32(32768) + (pixels_0[i32(10)] + pixels_0[i32(12)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(1)] + (pixels_0[i32(9)] + pixels_0[i32(13)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(2)] + (pixels_0[i32(8)] + pixels_0[i32(14)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(3)] + (pixels_0[i32(7)] + pixels_0[i32(15)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(0)] + (pixels_0[i32(6)] + pixels_0[i32(16)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(1)] + (pixels_0[i32(5)] + pixels_0[i32(17)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(2)]);
        tile_0[_S92 + u32(2)] = upper_halves_0(pixels_0[i32(12)] * _S91 + u32(32768) + (pixels_0[i32(11)] + pixels_0[i32(13)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(1)] + (pixels_0[i32(10)] + pixels_0[i32(14)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(2)] + (pixels_0[i32(9)] + pixels_0[i32(15)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(3)] + (pixels_0[i32(8)] + pixels_0[i32(16)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(0)] + (pixels_0[i32(7)] + pixels_0[i32(17)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(1)] + (pixels_0[i32(6)] + pixels_0[i32(18)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(2)], pixels_0[i32(13)] * _S91 + u32(32768) + (pixels_0[i32(12)] + pixels_0[i32(14)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(1)] + (pixels_0[i32(11)] + pixels_0[i32(15)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(2)] + (pixels_0[i32(10)] + pixels_0[i32(16)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(3)] + (pixels_0[i32(9)] + pixels_0[i32(17)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(0)] + (pixels_0[i32(8)] + pixels_0[i32(18)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(1)] + (pixels_0[i32(7)] + pixels_0[i32(19)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(2)]);
        tile_0[_S92 + u32(3)] = upper_halves_0(pixels_0[i32(14)] * _S91 + u32(32768) + (pixels_0[i32(13)] + pixels_0[i32(15)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(1)] + (pixels_0[i32(12)] + pixels_0[i32(16)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(2)] + (pixels_0[i32(11)] + pixels_0[i32(17)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(3)] + (pixels_0[i32(10)] + pixels_0[i32(18)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(0)] + (pixels_0[i32(9)] + pixels_0[i32(19)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(1)] + (pixels_0[i32(8)] + pixels_0[i32(20)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(2)], pixels_0[i32(15)] * _S91 + u32(32768) + (pixels_0[i32(14)] + pixels_0[i32(16)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(1)] + (pixels_0[i32(13)] + pixels_0[i32(17)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(2)] + (pixels_0[i32(12)] + pixels_0[i32(18)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(3)] + (pixels_0[i32(11)] + pixels_0[i32(19)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(0)] + (pixels_0[i32(10)] + pixels_0[i32(20)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(1)] + (pixels_0[i32(9)] + pixels_0[i32(21)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(2)]);
    }
    var row_0 : u32 = u32(32) + _S59 / u32(8);
    if(row_0 < _S63)
    {
        var _S93 : u32 = Octave_row_0(_S60, entryPointParams_0.parameters_0.source_0, clamped_0(i32(corner_1.y + row_0) - i32(6), _S60.height_0));
        var _S94 : vec4<u32> = load4_0(_S93 + clamped_0(_S62 / i32(8) - i32(1), _S60.stride_0 / u32(4)) * u32(4));
        var pixels_1 : array<u32, i32(24)>;
        pixels_1[i32(0)] = ((((_S94[i32(0)]) >> (u32(0)))) & (u32(65535)));
        pixels_1[i32(1)] = ((((_S94[i32(0)]) >> (u32(16)))) & (u32(65535)));
        pixels_1[i32(2)] = ((((_S94[i32(1)]) >> (u32(0)))) & (u32(65535)));
        pixels_1[i32(3)] = ((((_S94[i32(1)]) >> (u32(16)))) & (u32(65535)));
        pixels_1[i32(4)] = ((((_S94[i32(2)]) >> (u32(0)))) & (u32(65535)));
        pixels_1[i32(5)] = ((((_S94[i32(2)]) >> (u32(16)))) & (u32(65535)));
        pixels_1[i32(6)] = ((((_S94[i32(3)]) >> (u32(0)))) & (u32(65535)));
        pixels_1[i32(7)] = ((((_S94[i32(3)]) >> (u32(16)))) & (u32(65535)));
        var _S95 : vec4<u32> = load4_0(_S93 + clamped_0(_S62 / i32(8) + i32(1) - i32(1), _S60.stride_0 / u32(4)) * u32(4));
        pixels_1[i32(8)] = ((((_S95[i32(0)]) >> (u32(0)))) & (u32(65535)));
        pixels_1[i32(9)] = ((((_S95[i32(0)]) >> (u32(16)))) & (u32(65535)));
        pixels_1[i32(10)] = ((((_S95[i32(1)]) >> (u32(0)))) & (u32(65535)));
        pixels_1[i32(11)] = ((((_S95[i32(1)]) >> (u32(16)))) & (u32(65535)));
        pixels_1[i32(12)] = ((((_S95[i32(2)]) >> (u32(0)))) & (u32(65535)));
        pixels_1[i32(13)] = ((((_S95[i32(2)]) >> (u32(16)))) & (u32(65535)));
        pixels_1[i32(14)] = ((((_S95[i32(3)]) >> (u32(0)))) & (u32(65535)));
        pixels_1[i32(15)] = ((((_S95[i32(3)]) >> (u32(16)))) & (u32(65535)));
        var _S96 : vec4<u32> = load4_0(_S93 + clamped_0(_S62 / i32(8) + i32(2) - i32(1), _S60.stride_0 / u32(4)) * u32(4));
        pixels_1[i32(16)] = ((((_S96[i32(0)]) >> (u32(0)))) & (u32(65535)));
        pixels_1[i32(17)] = ((((_S96[i32(0)]) >> (u32(16)))) & (u32(65535)));
        pixels_1[i32(18)] = ((((_S96[i32(1)]) >> (u32(0)))) & (u32(65535)));
        pixels_1[i32(19)] = ((((_S96[i32(1)]) >> (u32(16)))) & (u32(65535)));
        pixels_1[i32(20)] = ((((_S96[i32(2)]) >> (u32(0)))) & (u32(65535)));
        pixels_1[i32(21)] = ((((_S96[i32(2)]) >> (u32(16)))) & (u32(65535)));
        pixels_1[i32(22)] = ((((_S96[i32(3)]) >> (u32(0)))) & (u32(65535)));
        pixels_1[i32(23)] = ((((_S96[i32(3)]) >> (u32(16)))) & (u32(65535)));
        for(;;)
        {
            var _S97 : i32 = i32(_S60.width_0);
            if(((_S62 >= i32(8)) & (((_S62 - i32(8) + i32(24)) <= _S97))))
            {
                break;
            }
            var _S98 : u32 = select(pixels_1[i32(7)], pixels_1[i32(8)], (_S62 + i32(7)) < i32(8));
            pixels_1[i32(7)] = _S98;
            var _S99 : u32 = select(pixels_1[i32(6)], _S98, (_S62 + i32(6)) < i32(8));
            pixels_1[i32(6)] = _S99;
            var _S100 : u32 = select(pixels_1[i32(5)], _S99, (_S62 + i32(5)) < i32(8));
            pixels_1[i32(5)] = _S100;
            var _S101 : u32 = select(pixels_1[i32(4)], _S100, (_S62 + i32(4)) < i32(8));
            pixels_1[i32(4)] = _S101;
            var _S102 : u32 = select(pixels_1[i32(3)], _S101, (_S62 + i32(3)) < i32(8));
            pixels_1[i32(3)] = _S102;
            var _S103 : u32 = select(pixels_1[i32(2)], _S102, (_S62 + i32(2)) < i32(8));
            pixels_1[i32(2)] = _S103;
            var _S104 : u32 = select(pixels_1[i32(1)], _S103, (_S62 + i32(1)) < i32(8));
            pixels_1[i32(1)] = _S104;
            pixels_1[i32(0)] = select(pixels_1[i32(0)], _S104, _S62 < i32(8));
            var _S105 : u32 = select(pixels_1[i32(9)], pixels_1[i32(8)], (_S62 + i32(9) - i32(8)) >= _S97);
            pixels_1[i32(9)] = _S105;
            var _S106 : u32 = select(pixels_1[i32(10)], _S105, (_S62 + i32(10) - i32(8)) >= _S97);
            pixels_1[i32(10)] = _S106;
            var _S107 : u32 = select(pixels_1[i32(11)], _S106, (_S62 + i32(11) - i32(8)) >= _S97);
            pixels_1[i32(11)] = _S107;
            var _S108 : u32 = select(pixels_1[i32(12)], _S107, (_S62 + i32(12) - i32(8)) >= _S97);
            pixels_1[i32(12)] = _S108;
            var _S109 : u32 = select(pixels_1[i32(13)], _S108, (_S62 + i32(13) - i32(8)) >= _S97);
            pixels_1[i32(13)] = _S109;
            var _S110 : u32 = select(pixels_1[i32(14)], _S109, (_S62 + i32(14) - i32(8)) >= _S97);
            pixels_1[i32(14)] = _S110;
            var _S111 : u32 = select(pixels_1[i32(15)], _S110, (_S62 + i32(15) - i32(8)) >= _S97);
            pixels_1[i32(15)] = _S111;
            var _S112 : u32 = select(pixels_1[i32(16)], _S111, (_S62 + i32(16) - i32(8)) >= _S97);
            pixels_1[i32(16)] = _S112;
            var _S113 : u32 = select(pixels_1[i32(17)], _S112, (_S62 + i32(17) - i32(8)) >= _S97);
            pixels_1[i32(17)] = _S113;
            var _S114 : u32 = select(pixels_1[i32(18)], _S113, (_S62 + i32(18) - i32(8)) >= _S97);
            pixels_1[i32(18)] = _S114;
            var _S115 : u32 = select(pixels_1[i32(19)], _S114, (_S62 + i32(19) - i32(8)) >= _S97);
            pixels_1[i32(19)] = _S115;
            var _S116 : u32 = select(pixels_1[i32(20)], _S115, (_S62 + i32(20) - i32(8)) >= _S97);
            pixels_1[i32(20)] = _S116;
            var _S117 : u32 = select(pixels_1[i32(21)], _S116, (_S62 + i32(21) - i32(8)) >= _S97);
            pixels_1[i32(21)] = _S117;
            var _S118 : u32 = select(pixels_1[i32(22)], _S117, (_S62 + i32(22) - i32(8)) >= _S97);
            pixels_1[i32(22)] = _S118;
            pixels_1[i32(23)] = select(pixels_1[i32(23)], _S118, (_S62 + i32(23) - i32(8)) >= _S97);
            break;
        }
        var _S119 : u32 = entryPointParams_0.parameters_0.taps_0[i32(0)].x;
        var _S120 : u32 = row_0 * u32(32) + _S61 * u32(4);
        tile_0[_S120] = upper_halves_0(pixels_1[i32(8)] * _S119 + u32(32768) + (pixels_1[i32(7)] + pixels_1[i32(9)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(1)] + (pixels_1[i32(6)] + pixels_1[i32(10)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(2)] + (pixels_1[i32(5)] + pixels_1[i32(11)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(3)] + (pixels_1[i32(4)] + pixels_1[i32(12)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(0)] + (pixels_1[i32(3)] + pixels_1[i32(13)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(1)] + (pixels_1[i32(2)] + pixels_1[i32(14)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(2)], pixels_1[i32(9)] * _S119 + u32(32768) + (pixels_1[i32(8)] + pixels_1[i32(10)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(1)] + (pixels_1[i32(7)] + pixels_1[i32(11)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(2)] + (pixels_1[i32(6)] + pixels_1[i32(12)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(3)] + (pixels_1[i32(5)] + pixels_1[i32(13)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(0)] + (pixels_1[i32(4)] + pixels_1[i32(14)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(1)] + (pixels_1[i32(3)] + pixels_1[i32(15)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(2)]);
        tile_0[_S120 + u32(1)] = upper_halves_0(pixels_1[i32(10)] * _S119 + u32(32768) + (pixels_1[i32(9)] + pixels_1[i32(11)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(1)] + (pixels_1[i32(8)] + pixels_1[i32(12)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(2)] + (pixels_1[i32(7)] + pixels_1[i32(13)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(3)] + (pixels_1[i32(6)] + pixels_1[i32(14)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(0)] + (pixels_1[i32(5)] + pixels_1[i32(15)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(1)] + (pixels_1[i32(4)] + pixels_1[i32(16)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(2)], pixels_1[i32(11)] * _S119 + u32(32768) + (pixels_1[i32(10)] + pixels_1[i32(12)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(1)] + (pixels_1[i32(9)] + pixels_1[i32(13)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(2)] + (pixels_1[i32(8)] + pixels_1[i32(14)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(3)] + (pixels_1[i32(7)] + pixels_1[i32(15)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(0)] + (pixels_1[i32(6)] + pixels_1[i32(16)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(1)] + (pixels_1[i32(5)] + pixels_1[i32(17)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(2)]);
        tile_0[_S120 + u32(2)] = upper_halves_0(pixels_1[i32(12)] * _S119 + u32(32768) + (pixels_1[i32(11)] + pixels_1[i32(13)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(1)] + (pixels_1[i32(10)] + pixels_1[i32(14)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(2)] + (pixels_1[i32(9)] + pixels_1[i32(15)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(3)] + (pixels_1[i32(8)] + pixels_1[i32(16)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(0)] + (pixels_1[i32(7)] + pixels_1[i32(17)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(1)] + (pixels_1[i32(6)] + pixels_1[i32(18)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(2)], pixels_1[i32(13)] * _S119 + u32(32768) + (pixels_1[i32(12)] + pixels_1[i32(14)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(1)] + (pixels_1[i32(11)] + pixels_1[i32(15)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(2)] + (pixels_1[i32(10)] + pixels_1[i32(16)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(3)] + (pixels_1[i32(9)] + pixels_1[i32(17)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(0)] + (pixels_1[i32(8)] + pixels_1[i32(18)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(1)] + (pixels_1[i32(7)] + pixels_1[i32(19)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(2)]);
        tile_0[_S120 + u32(3)] = upper_halves_0(pixels_1[i32(14)] * _S119 + u32(32768) + (pixels_1[i32(13)] + pixels_1[i32(15)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(1)] + (pixels_1[i32(12)] + pixels_1[i32(16)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(2)] + (pixels_1[i32(11)] + pixels_1[i32(17)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(3)] + (pixels_1[i32(10)] + pixels_1[i32(18)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(0)] + (pixels_1[i32(9)] + pixels_1[i32(19)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(1)] + (pixels_1[i32(8)] + pixels_1[i32(20)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(2)], pixels_1[i32(15)] * _S119 + u32(32768) + (pixels_1[i32(14)] + pixels_1[i32(16)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(1)] + (pixels_1[i32(13)] + pixels_1[i32(17)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(2)] + (pixels_1[i32(12)] + pixels_1[i32(18)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(3)] + (pixels_1[i32(11)] + pixels_1[i32(19)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(0)] + (pixels_1[i32(10)] + pixels_1[i32(20)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(1)] + (pixels_1[i32(9)] + pixels_1[i32(21)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(2)]);
    }
    var row_1 : u32 = u32(64) + _S59 / u32(8);
    if(row_1 < _S63)
    {
        var _S121 : u32 = Octave_row_0(_S60, entryPointParams_0.parameters_0.source_0, clamped_0(i32(corner_1.y + row_1) - i32(6), _S60.height_0));
        var _S122 : vec4<u32> = load4_0(_S121 + clamped_0(_S62 / i32(8) - i32(1), _S60.stride_0 / u32(4)) * u32(4));
        var pixels_2 : array<u32, i32(24)>;
        pixels_2[i32(0)] = ((((_S122[i32(0)]) >> (u32(0)))) & (u32(65535)));
        pixels_2[i32(1)] = ((((_S122[i32(0)]) >> (u32(16)))) & (u32(65535)));
        pixels_2[i32(2)] = ((((_S122[i32(1)]) >> (u32(0)))) & (u32(65535)));
        pixels_2[i32(3)] = ((((_S122[i32(1)]) >> (u32(16)))) & (u32(65535)));
        pixels_2[i32(4)] = ((((_S122[i32(2)]) >> (u32(0)))) & (u32(65535)));
        pixels_2[i32(5)] = ((((_S122[i32(2)]) >> (u32(16)))) & (u32(65535)));
        pixels_2[i32(6)] = ((((_S122[i32(3)]) >> (u32(0)))) & (u32(65535)));
        pixels_2[i32(7)] = ((((_S122[i32(3)]) >> (u32(16)))) & (u32(65535)));
        var _S123 : vec4<u32> = load4_0(_S121 + clamped_0(_S62 / i32(8) + i32(1) - i32(1), _S60.stride_0 / u32(4)) * u32(4));
        pixels_2[i32(8)] = ((((_S123[i32(0)]) >> (u32(0)))) & (u32(65535)));
        pixels_2[i32(9)] = ((((_S123[i32(0)]) >> (u32(16)))) & (u32(65535)));
        pixels_2[i32(10)] = ((((_S123[i32(1)]) >> (u32(0)))) & (u32(65535)));
        pixels_2[i32(11)] = ((((_S123[i32(1)]) >> (u32(16)))) & (u32(65535)));
        pixels_2[i32(12)] = ((((_S123[i32(2)]) >> (u32(0)))) & (u32(65535)));
        pixels_2[i32(13)] = ((((_S123[i32(2)]) >> (u32(16)))) & (u32(65535)));
        pixels_2[i32(14)] = ((((_S123[i32(3)]) >> (u32(0)))) & (u32(65535)));
        pixels_2[i32(15)] = ((((_S123[i32(3)]) >> (u32(16)))) & (u32(65535)));
        var _S124 : vec4<u32> = load4_0(_S121 + clamped_0(_S62 / i32(8) + i32(2) - i32(1), _S60.stride_0 / u32(4)) * u32(4));
        pixels_2[i32(16)] = ((((_S124[i32(0)]) >> (u32(0)))) & (u32(65535)));
        pixels_2[i32(17)] = ((((_S124[i32(0)]) >> (u32(16)))) & (u32(65535)));
        pixels_2[i32(18)] = ((((_S124[i32(1)]) >> (u32(0)))) & (u32(65535)));
        pixels_2[i32(19)] = ((((_S124[i32(1)]) >> (u32(16)))) & (u32(65535)));
        pixels_2[i32(20)] = ((((_S124[i32(2)]) >> (u32(0)))) & (u32(65535)));
        pixels_2[i32(21)] = ((((_S124[i32(2)]) >> (u32(16)))) & (u32(65535)));
        pixels_2[i32(22)] = ((((_S124[i32(3)]) >> (u32(0)))) & (u32(65535)));
        pixels_2[i32(23)] = ((((_S124[i32(3)]) >> (u32(16)))) & (u32(65535)));
        for(;;)
        {
            var _S125 : i32 = i32(_S60.width_0);
            if(((_S62 >= i32(8)) & (((_S62 - i32(8) + i32(24)) <= _S125))))
            {
                break;
            }
            var _S126 : u32 = select(pixels_2[i32(7)], pixels_2[i32(8)], (_S62 + i32(7)) < i32(8));
            pixels_2[i32(7)] = _S126;
            var _S127 : u32 = select(pixels_2[i32(6)], _S126, (_S62 + i32(6)) < i32(8));
            pixels_2[i32(6)] = _S127;
            var _S128 : u32 = select(pixels_2[i32(5)], _S127, (_S62 + i32(5)) < i32(8));
            pixels_2[i32(5)] = _S128;
            var _S129 : u32 = select(pixels_2[i32(4)], _S128, (_S62 + i32(4)) < i32(8));
            pixels_2[i32(4)] = _S129;
            var _S130 : u32 = select(pixels_2[i32(3)], _S129, (_S62 + i32(3)) < i32(8));
            pixels_2[i32(3)] = _S130;
            var _S131 : u32 = select(pixels_2[i32(2)], _S130, (_S62 + i32(2)) < i32(8));
            pixels_2[i32(2)] = _S131;
            var _S132 : u32 = select(pixels_2[i32(1)], _S131, (_S62 + i32(1)) < i32(8));
            pixels_2[i32(1)] = _S132;
            pixels_2[i32(0)] = select(pixels_2[i32(0)], _S132, _S62 < i32(8));
            var _S133 : u32 = select(pixels_2[i32(9)], pixels_2[i32(8)], (_S62 + i32(9) - i32(8)) >= _S125);
            pixels_2[i32(9)] = _S133;
            var _S134 : u32 = select(pixels_2[i32(10)], _S133, (_S62 + i32(10) - i32(8)) >= _S125);
            pixels_2[i32(10)] = _S134;
            var _S135 : u32 = select(pixels_2[i32(11)], _S134, (_S62 + i32(11) - i32(8)) >= _S125);
            pixels_2[i32(11)] = _S135;
            var _S136 : u32 = select(pixels_2[i32(12)], _S135, (_S62 + i32(12) - i32(8)) >= _S125);
            pixels_2[i32(12)] = _S136;
            var _S137 : u32 = select(pixels_2[i32(13)], _S136, (_S62 + i32(13) - i32(8)) >= _S125);
            pixels_2[i32(13)] = _S137;
            var _S138 : u32 = select(pixels_2[i32(14)], _S137, (_S62 + i32(14) - i32(8)) >= _S125);
            pixels_2[i32(14)] = _S138;
            var _S139 : u32 = select(pixels_2[i32(15)], _S138, (_S62 + i32(15) - i32(8)) >= _S125);
            pixels_2[i32(15)] = _S139;
            var _S140 : u32 = select(pixels_2[i32(16)], _S139, (_S62 + i32(16) - i32(8)) >= _S125);
            pixels_2[i32(16)] = _S140;
            var _S141 : u32 = select(pixels_2[i32(17)], _S140, (_S62 + i32(17) - i32(8)) >= _S125);
            pixels_2[i32(17)] = _S141;
            var _S142 : u32 = select(pixels_2[i32(18)], _S141, (_S62 + i32(18) - i32(8)) >= _S125);
            pixels_2[i32(18)] = _S142;
            var _S143 : u32 = select(pixels_2[i32(19)], _S142, (_S62 + i32(19) - i32(8)) >= _S125);
            pixels_2[i32(19)] = _S143;
            var _S144 : u32 = select(pixels_2[i32(20)], _S143, (_S62 + i32(20) - i32(8)) >= _S125);
            pixels_2[i32(20)] = _S144;
            var _S145 : u32 = select(pixels_2[i32(21)], _S144, (_S62 + i32(21) - i32(8)) >= _S125);
            pixels_2[i32(21)] = _S145;
            var _S146 : u32 = select(pixels_2[i32(22)], _S145, (_S62 + i32(22) - i32(8)) >= _S125);
            pixels_2[i32(22)] = _S146;
            pixels_2[i32(23)] = select(pixels_2[i32(23)], _S146, (_S62 + i32(23) - i32(8)) >= _S125);
            break;
        }
        var _S147 : u32 = entryPointParams_0.parameters_0.taps_0[i32(0)].x;
        var _S148 : u32 = row_1 * u32(32) + _S61 * u32(4);
        tile_0[_S148] = upper_halves_0(pixels_2[i32(8)] * _S147 + u32(32768) + (pixels_2[i32(7)] + pixels_2[i32(9)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(1)] + (pixels_2[i32(6)] + pixels_2[i32(10)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(2)] + (pixels_2[i32(5)] + pixels_2[i32(11)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(3)] + (pixels_2[i32(4)] + pixels_2[i32(12)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(0)] + (pixels_2[i32(3)] + pixels_2[i32(13)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(1)] + (pixels_2[i32(2)] + pixels_2[i32(14)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(2)], pixels_2[i32(9)] * _S147 + u32(32768) + (pixels_2[i32(8)] + pixels_2[i32(10)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(1)] + (pixels_2[i32(7)] + pixels_2[i32(11)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(2)] + (pixels_2[i32(6)] + pixels_2[i32(12)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(3)] + (pixels_2[i32(5)] + pixels_2[i32(13)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(0)] + (pixels_2[i32(4)] + pixels_2[i32(14)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(1)] + (pixels_2[i32(3)] + pixels_2[i32(15)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(2)]);
        tile_0[_S148 + u32(1)] = upper_halves_0(pixels_2[i32(10)] * _S147 + u32(32768) + (pixels_2[i32(9)] + pixels_2[i32(11)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(1)] + (pixels_2[i32(8)] + pixels_2[i32(12)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(2)] + (pixels_2[i32(7)] + pixels_2[i32(13)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(3)] + (pixels_2[i32(6)] + pixels_2[i32(14)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(0)] + (pixels_2[i32(5)] + pixels_2[i32(15)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(1)] + (pixels_2[i32(4)] + pixels_2[i32(16)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(2)], pixels_2[i32(11)] * _S147 + u32(32768) + (pixels_2[i32(10)] + pixels_2[i32(12)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(1)] + (pixels_2[i32(9)] + pixels_2[i32(13)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(2)] + (pixels_2[i32(8)] + pixels_2[i32(14)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(3)] + (pixels_2[i32(7)] + pixels_2[i32(15)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(0)] + (pixels_2[i32(6)] + pixels_2[i32(16)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(1)] + (pixels_2[i32(5)] + pixels_2[i32(17)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(2)]);
        tile_0[_S148 + u32(2)] = upper_halves_0(pixels_2[i32(12)] * _S147 + u32(32768) + (pixels_2[i32(11)] + pixels_2[i32(13)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(1)] + (pixels_2[i32(10)] + pixels_2[i32(14)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(2)] + (pixels_2[i32(9)] + pixels_2[i32(15)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(3)] + (pixels_2[i32(8)] + pixels_2[i32(16)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(0)] + (pixels_2[i32(7)] + pixels_2[i32(17)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(1)] + (pixels_2[i32(6)] + pixels_2[i32(18)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(2)], pixels_2[i32(13)] * _S147 + u32(32768) + (pixels_2[i32(12)] + pixels_2[i32(14)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(1)] + (pixels_2[i32(11)] + pixels_2[i32(15)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(2)] + (pixels_2[i32(10)] + pixels_2[i32(16)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(3)] + (pixels_2[i32(9)] + pixels_2[i32(17)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(0)] + (pixels_2[i32(8)] + pixels_2[i32(18)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(1)] + (pixels_2[i32(7)] + pixels_2[i32(19)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(2)]);
        tile_0[_S148 + u32(3)] = upper_halves_0(pixels_2[i32(14)] * _S147 + u32(32768) + (pixels_2[i32(13)] + pixels_2[i32(15)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(1)] + (pixels_2[i32(12)] + pixels_2[i32(16)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(2)] + (pixels_2[i32(11)] + pixels_2[i32(17)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(3)] + (pixels_2[i32(10)] + pixels_2[i32(18)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(0)] + (pixels_2[i32(9)] + pixels_2[i32(19)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(1)] + (pixels_2[i32(8)] + pixels_2[i32(20)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(2)], pixels_2[i32(15)] * _S147 + u32(32768) + (pixels_2[i32(14)] + pixels_2[i32(16)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(1)] + (pixels_2[i32(13)] + pixels_2[i32(17)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(2)] + (pixels_2[i32(12)] + pixels_2[i32(18)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(3)] + (pixels_2[i32(11)] + pixels_2[i32(19)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(0)] + (pixels_2[i32(10)] + pixels_2[i32(20)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(1)] + (pixels_2[i32(9)] + pixels_2[i32(21)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(2)]);
    }
    var row_2 : u32 = u32(96) + _S59 / u32(8);
    if(row_2 < _S63)
    {
        var _S149 : u32 = Octave_row_0(_S60, entryPointParams_0.parameters_0.source_0, clamped_0(i32(corner_1.y + row_2) - i32(6), _S60.height_0));
        var _S150 : vec4<u32> = load4_0(_S149 + clamped_0(_S62 / i32(8) - i32(1), _S60.stride_0 / u32(4)) * u32(4));
        var pixels_3 : array<u32, i32(24)>;
        pixels_3[i32(0)] = ((((_S150[i32(0)]) >> (u32(0)))) & (u32(65535)));
        pixels_3[i32(1)] = ((((_S150[i32(0)]) >> (u32(16)))) & (u32(65535)));
        pixels_3[i32(2)] = ((((_S150[i32(1)]) >> (u32(0)))) & (u32(65535)));
        pixels_3[i32(3)] = ((((_S150[i32(1)]) >> (u32(16)))) & (u32(65535)));
        pixels_3[i32(4)] = ((((_S150[i32(2)]) >> (u32(0)))) & (u32(65535)));
        pixels_3[i32(5)] = ((((_S150[i32(2)]) >> (u32(16)))) & (u32(65535)));
        pixels_3[i32(6)] = ((((_S150[i32(3)]) >> (u32(0)))) & (u32(65535)));
        pixels_3[i32(7)] = ((((_S150[i32(3)]) >> (u32(16)))) & (u32(65535)));
        var _S151 : vec4<u32> = load4_0(_S149 + clamped_0(_S62 / i32(8) + i32(1) - i32(1), _S60.stride_0 / u32(4)) * u32(4));
        pixels_3[i32(8)] = ((((_S151[i32(0)]) >> (u32(0)))) & (u32(65535)));
        pixels_3[i32(9)] = ((((_S151[i32(0)]) >> (u32(16)))) & (u32(65535)));
        pixels_3[i32(10)] = ((((_S151[i32(1)]) >> (u32(0)))) & (u32(65535)));
        pixels_3[i32(11)] = ((((_S151[i32(1)]) >> (u32(16)))) & (u32(65535)));
        pixels_3[i32(12)] = ((((_S151[i32(2)]) >> (u32(0)))) & (u32(65535)));
        pixels_3[i32(13)] = ((((_S151[i32(2)]) >> (u32(16)))) & (u32(65535)));
        pixels_3[i32(14)] = ((((_S151[i32(3)]) >> (u32(0)))) & (u32(65535)));
        pixels_3[i32(15)] = ((((_S151[i32(3)]) >> (u32(16)))) & (u32(65535)));
        var _S152 : vec4<u32> = load4_0(_S149 + clamped_0(_S62 / i32(8) + i32(2) - i32(1), _S60.stride_0 / u32(4)) * u32(4));
        pixels_3[i32(16)] = ((((_S152[i32(0)]) >> (u32(0)))) & (u32(65535)));
        pixels_3[i32(17)] = ((((_S152[i32(0)]) >> (u32(16)))) & (u32(65535)));
        pixels_3[i32(18)] = ((((_S152[i32(1)]) >> (u32(0)))) & (u32(65535)));
        pixels_3[i32(19)] = ((((_S152[i32(1)]) >> (u32(16)))) & (u32(65535)));
        pixels_3[i32(20)] = ((((_S152[i32(2)]) >> (u32(0)))) & (u32(65535)));
        pixels_3[i32(21)] = ((((_S152[i32(2)]) >> (u32(16)))) & (u32(65535)));
        pixels_3[i32(22)] = ((((_S152[i32(3)]) >> (u32(0)))) & (u32(65535)));
        pixels_3[i32(23)] = ((((_S152[i32(3)]) >> (u32(16)))) & (u32(65535)));
        for(;;)
        {
            var _S153 : i32 = i32(_S60.width_0);
            if(((_S62 >= i32(8)) & (((_S62 - i32(8) + i32(24)) <= _S153))))
            {
                break;
            }
            var _S154 : u32 = select(pixels_3[i32(7)], pixels_3[i32(8)], (_S62 + i32(7)) < i32(8));
            pixels_3[i32(7)] = _S154;
            var _S155 : u32 = select(pixels_3[i32(6)], _S154, (_S62 + i32(6)) < i32(8));
            pixels_3[i32(6)] = _S155;
            var _S156 : u32 = select(pixels_3[i32(5)], _S155, (_S62 + i32(5)) < i32(8));
            pixels_3[i32(5)] = _S156;
            var _S157 : u32 = select(pixels_3[i32(4)], _S156, (_S62 + i32(4)) < i32(8));
            pixels_3[i32(4)] = _S157;
            var _S158 : u32 = select(pixels_3[i32(3)], _S157, (_S62 + i32(3)) < i32(8));
            pixels_3[i32(3)] = _S158;
            var _S159 : u32 = select(pixels_3[i32(2)], _S158, (_S62 + i32(2)) < i32(8));
            pixels_3[i32(2)] = _S159;
            var _S160 : u32 = select(pixels_3[i32(1)], _S159, (_S62 + i32(1)) < i32(8));
            pixels_3[i32(1)] = _S160;
            pixels_3[i32(0)] = select(pixels_3[i32(0)], _S160, _S62 < i32(8));
            var _S161 : u32 = select(pixels_3[i32(9)], pixels_3[i32(8)], (_S62 + i32(9) - i32(8)) >= _S153);
            pixels_3[i32(9)] = _S161;
            var _S162 : u32 = select(pixels_3[i32(10)], _S161, (_S62 + i32(10) - i32(8)) >= _S153);
            pixels_3[i32(10)] = _S162;
            var _S163 : u32 = select(pixels_3[i32(11)], _S162, (_S62 + i32(11) - i32(8)) >= _S153);
            pixels_3[i32(11)] = _S163;
            var _S164 : u32 = select(pixels_3[i32(12)], _S163, (_S62 + i32(12) - i32(8)) >= _S153);
            pixels_3[i32(12)] = _S164;
            var _S165 : u32 = select(pixels_3[i32(13)], _S164, (_S62 + i32(13) - i32(8)) >= _S153);
            pixels_3[i32(13)] = _S165;
            var _S166 : u32 = select(pixels_3[i32(14)], _S165, (_S62 + i32(14) - i32(8)) >= _S153);
            pixels_3[i32(14)] = _S166;
            var _S167 : u32 = select(pixels_3[i32(15)], _S166, (_S62 + i32(15) - i32(8)) >= _S153);
            pixels_3[i32(15)] = _S167;
            var _S168 : u32 = select(pixels_3[i32(16)], _S167, (_S62 + i32(16) - i32(8)) >= _S153);
            pixels_3[i32(16)] = _S168;
            var _S169 : u32 = select(pixels_3[i32(17)], _S168, (_S62 + i32(17) - i32(8)) >= _S153);
            pixels_3[i32(17)] = _S169;
            var _S170 : u32 = select(pixels_3[i32(18)], _S169, (_S62 + i32(18) - i32(8)) >= _S153);
            pixels_3[i32(18)] = _S170;
            var _S171 : u32 = select(pixels_3[i32(19)], _S170, (_S62 + i32(19) - i32(8)) >= _S153);
            pixels_3[i32(19)] = _S171;
            var _S172 : u32 = select(pixels_3[i32(20)], _S171, (_S62 + i32(20) - i32(8)) >= _S153);
            pixels_3[i32(20)] = _S172;
            var _S173 : u32 = select(pixels_3[i32(21)], _S172, (_S62 + i32(21) - i32(8)) >= _S153);
            pixels_3[i32(21)] = _S173;
            var _S174 : u32 = select(pixels_3[i32(22)], _S173, (_S62 + i32(22) - i32(8)) >= _S153);
            pixels_3[i32(22)] = _S174;
            pixels_3[i32(23)] = select(pixels_3[i32(23)], _S174, (_S62 + i32(23) - i32(8)) >= _S153);
            break;
        }
        var _S175 : u32 = entryPointParams_0.parameters_0.taps_0[i32(0)].x;
        var _S176 : u32 = row_2 * u32(32) + _S61 * u32(4);
        tile_0[_S176] = upper_halves_0(pixels_3[i32(8)] * _S175 + u32(32768) + (pixels_3[i32(7)] + pixels_3[i32(9)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(1)] + (pixels_3[i32(6)] + pixels_3[i32(10)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(2)] + (pixels_3[i32(5)] + pixels_3[i32(11)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(3)] + (pixels_3[i32(4)] + pixels_3[i32(12)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(0)] + (pixels_3[i32(3)] + pixels_3[i32(13)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(1)] + (pixels_3[i32(2)] + pixels_3[i32(14)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(2)], pixels_3[i32(9)] * _S175 + u32(32768) + (pixels_3[i32(8)] + pixels_3[i32(10)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(1)] + (pixels_3[i32(7)] + pixels_3[i32(11)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(2)] + (pixels_3[i32(6)] + pixels_3[i32(12)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(3)] + (pixels_3[i32(5)] + pixels_3[i32(13)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(0)] + (pixels_3[i32(4)] + pixels_3[i32(14)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(1)] + (pixels_3[i32(3)] + pixels_3[i32(15)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(2)]);
        tile_0[_S176 + u32(1)] = upper_halves_0(pixels_3[i32(10)] * _S175 + u32(32768) + (pixels_3[i32(9)] + pixels_3[i32(11)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(1)] + (pixels_3[i32(8)] + pixels_3[i32(12)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(2)] + (pixels_3[i32(7)] + pixels_3[i32(13)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(3)] + (pixels_3[i32(6)] + pixels_3[i32(14)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(0)] + (pixels_3[i32(5)] + pixels_3[i32(15)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(1)] + (pixels_3[i32(4)] + pixels_3[i32(16)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(2)], pixels_3[i32(11)] * _S175 + u32(32768) + (pixels_3[i32(10)] + pixels_3[i32(12)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(1)] + (pixels_3[i32(9)] + pixels_3[i32(13)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(2)] + (pixels_3[i32(8)] + pixels_3[i32(14)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(3)] + (pixels_3[i32(7)] + pixels_3[i32(15)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(0)] + (pixels_3[i32(6)] + pixels_3[i32(16)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(1)] + (pixels_3[i32(5)] + pixels_3[i32(17)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(2)]);
        tile_0[_S176 + u32(2)] = upper_halves_0(pixels_3[i32(12)] * _S175 + u32(32768) + (pixels_3[i32(11)] + pixels_3[i32(13)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(1)] + (pixels_3[i32(10)] + pixels_3[i32(14)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(2)] + (pixels_3[i32(9)] + pixels_3[i32(15)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(3)] + (pixels_3[i32(8)] + pixels_3[i32(16)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(0)] + (pixels_3[i32(7)] + pixels_3[i32(17)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(1)] + (pixels_3[i32(6)] + pixels_3[i32(18)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(2)], pixels_3[i32(13)] * _S175 + u32(32768) + (pixels_3[i32(12)] + pixels_3[i32(14)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(1)] + (pixels_3[i32(11)] + pixels_3[i32(15)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(2)] + (pixels_3[i32(10)] + pixels_3[i32(16)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(3)] + (pixels_3[i32(9)] + pixels_3[i32(17)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(0)] + (pixels_3[i32(8)] + pixels_3[i32(18)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(1)] + (pixels_3[i32(7)] + pixels_3[i32(19)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(2)]);
        tile_0[_S176 + u32(3)] = upper_halves_0(pixels_3[i32(14)] * _S175 + u32(32768) + (pixels_3[i32(13)] + pixels_3[i32(15)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(1)] + (pixels_3[i32(12)] + pixels_3[i32(16)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(2)] + (pixels_3[i32(11)] + pixels_3[i32(17)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(3)] + (pixels_3[i32(10)] + pixels_3[i32(18)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(0)] + (pixels_3[i32(9)] + pixels_3[i32(19)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(1)] + (pixels_3[i32(8)] + pixels_3[i32(20)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(2)], pixels_3[i32(15)] * _S175 + u32(32768) + (pixels_3[i32(14)] + pixels_3[i32(16)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(1)] + (pixels_3[i32(13)] + pixels_3[i32(17)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(2)] + (pixels_3[i32(12)] + pixels_3[i32(18)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(3)] + (pixels_3[i32(11)] + pixels_3[i32(19)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(0)] + (pixels_3[i32(10)] + pixels_3[i32(20)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(1)] + (pixels_3[i32(9)] + pixels_3[i32(21)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(2)]);
    }
    blur_columns_0(_S60, corner_1, _S59);
    return;
}

@compute
@workgroup_size(256, 1, 1)
fn blur_6(@builtin(workgroup_id) group_0 : vec3<u32>, @builtin(local_invocation_index) thread_0 : u32)
{
    blur_level_0(group_0.x, thread_0);
    return;
}

