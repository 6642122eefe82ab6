struct ExtremaParameters_std140_0
{
    @align(16) search_0 : vec4<u32>,
    @align(16) origin_x_0 : u32,
    @align(4) origin_y_0 : u32,
    @align(8) entry_0 : u32,
    @align(4) layers_0 : u32,
    @align(16) min_sample_0 : i32,
    @align(4) min_response_0 : i32,
    @align(8) edge_limit_0 : u32,
    @align(4) mask_pitch_0 : u32,
    @align(16) doubled_0 : u32,
    @align(4) capacity_0 : u32,
};

struct EntryPointParams_std140_0
{
    @align(16) parameters_0 : ExtremaParameters_std140_0,
};

@binding(0) @group(0) var<uniform> entryPointParams_0 : EntryPointParams_std140_0;
@binding(1) @group(0) var<storage, read> entryPointParams_octaves_0 : array<vec4<u32>>;

@binding(2) @group(0) var<storage, read> entryPointParams_chunks_0 : array<vec4<u32>>;

@binding(3) @group(0) var<storage, read> entryPointParams_levels_0 : array<u32>;

@binding(4) @group(0) var<storage, read> entryPointParams_tables_0 : array<u32>;

@binding(5) @group(0) var<storage, read> entryPointParams_mask_0 : array<u32>;

@binding(6) @group(0) var<storage, read_write> entryPointParams_point_count_0 : array<atomic<u32>>;

@binding(7) @group(0) var<storage, read_write> entryPointParams_points_0 : array<vec4<u32>>;

fn firstbithigh_0( value_0 : u32) -> u32
{
    var _S1 : u32 = firstLeadingBit(value_0);
    return _S1;
}

fn top_bit_0( value_1 : u32) -> u32
{
    return firstbithigh_0(value_1);
}

fn to_14_bits_0( values_0 : ptr<function, array<i32, i32(6)>>)
{
    var _S2 : u32 = u32(31) - top_bit_0((((((((((((u32(1) | (u32(abs((*values_0)[i32(0)]))))) | (u32(abs((*values_0)[i32(1)]))))) | (u32(abs((*values_0)[i32(2)]))))) | (u32(abs((*values_0)[i32(3)]))))) | (u32(abs((*values_0)[i32(4)]))))) | (u32(abs((*values_0)[i32(5)])))));
    var magnitude_0 : i32 = i32((((u32(abs((*values_0)[i32(0)])) << (_S2))) >> (u32(18))));
    (*values_0)[i32(0)] = select(magnitude_0, - magnitude_0, ((*values_0)[i32(0)]) < i32(0));
    var magnitude_1 : i32 = i32((((u32(abs((*values_0)[i32(1)])) << (_S2))) >> (u32(18))));
    (*values_0)[i32(1)] = select(magnitude_1, - magnitude_1, ((*values_0)[i32(1)]) < i32(0));
    var magnitude_2 : i32 = i32((((u32(abs((*values_0)[i32(2)])) << (_S2))) >> (u32(18))));
    (*values_0)[i32(2)] = select(magnitude_2, - magnitude_2, ((*values_0)[i32(2)]) < i32(0));
    var magnitude_3 : i32 = i32((((u32(abs((*values_0)[i32(3)])) << (_S2))) >> (u32(18))));
    (*values_0)[i32(3)] = select(magnitude_3, - magnitude_3, ((*values_0)[i32(3)]) < i32(0));
    var magnitude_4 : i32 = i32((((u32(abs((*values_0)[i32(4)])) << (_S2))) >> (u32(18))));
    (*values_0)[i32(4)] = select(magnitude_4, - magnitude_4, ((*values_0)[i32(4)]) < i32(0));
    var magnitude_5 : i32 = i32((((u32(abs((*values_0)[i32(5)])) << (_S2))) >> (u32(18))));
    (*values_0)[i32(5)] = select(magnitude_5, - magnitude_5, ((*values_0)[i32(5)]) < i32(0));
    return;
}

fn to_14_bits_1( values_1 : ptr<function, array<i32, i32(9)>>)
{
    var _S3 : u32 = u32(31) - top_bit_0((((((((((((((((((u32(1) | (u32(abs((*values_1)[i32(0)]))))) | (u32(abs((*values_1)[i32(1)]))))) | (u32(abs((*values_1)[i32(2)]))))) | (u32(abs((*values_1)[i32(3)]))))) | (u32(abs((*values_1)[i32(4)]))))) | (u32(abs((*values_1)[i32(5)]))))) | (u32(abs((*values_1)[i32(6)]))))) | (u32(abs((*values_1)[i32(7)]))))) | (u32(abs((*values_1)[i32(8)])))));
    var magnitude_6 : i32 = i32((((u32(abs((*values_1)[i32(0)])) << (_S3))) >> (u32(18))));
    (*values_1)[i32(0)] = select(magnitude_6, - magnitude_6, ((*values_1)[i32(0)]) < i32(0));
    var magnitude_7 : i32 = i32((((u32(abs((*values_1)[i32(1)])) << (_S3))) >> (u32(18))));
    (*values_1)[i32(1)] = select(magnitude_7, - magnitude_7, ((*values_1)[i32(1)]) < i32(0));
    var magnitude_8 : i32 = i32((((u32(abs((*values_1)[i32(2)])) << (_S3))) >> (u32(18))));
    (*values_1)[i32(2)] = select(magnitude_8, - magnitude_8, ((*values_1)[i32(2)]) < i32(0));
    var magnitude_9 : i32 = i32((((u32(abs((*values_1)[i32(3)])) << (_S3))) >> (u32(18))));
    (*values_1)[i32(3)] = select(magnitude_9, - magnitude_9, ((*values_1)[i32(3)]) < i32(0));
    var magnitude_10 : i32 = i32((((u32(abs((*values_1)[i32(4)])) << (_S3))) >> (u32(18))));
    (*values_1)[i32(4)] = select(magnitude_10, - magnitude_10, ((*values_1)[i32(4)]) < i32(0));
    var magnitude_11 : i32 = i32((((u32(abs((*values_1)[i32(5)])) << (_S3))) >> (u32(18))));
    (*values_1)[i32(5)] = select(magnitude_11, - magnitude_11, ((*values_1)[i32(5)]) < i32(0));
    var magnitude_12 : i32 = i32((((u32(abs((*values_1)[i32(6)])) << (_S3))) >> (u32(18))));
    (*values_1)[i32(6)] = select(magnitude_12, - magnitude_12, ((*values_1)[i32(6)]) < i32(0));
    var magnitude_13 : i32 = i32((((u32(abs((*values_1)[i32(7)])) << (_S3))) >> (u32(18))));
    (*values_1)[i32(7)] = select(magnitude_13, - magnitude_13, ((*values_1)[i32(7)]) < i32(0));
    var magnitude_14 : i32 = i32((((u32(abs((*values_1)[i32(8)])) << (_S3))) >> (u32(18))));
    (*values_1)[i32(8)] = select(magnitude_14, - magnitude_14, ((*values_1)[i32(8)]) < i32(0));
    return;
}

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

fn Octave_x24init_0( start_1 : u32,  plane_1 : u32,  stride_1 : u32,  width_1 : u32,  height_1 : u32,  first_tile_1 : u32,  tiles_x_1 : u32,  number_1 : u32) -> Octave_0
{
    var _S4 : Octave_0;
    _S4.start_0 = start_1;
    _S4.plane_0 = plane_1;
    _S4.stride_0 = stride_1;
    _S4.width_0 = width_1;
    _S4.height_0 = height_1;
    _S4.first_tile_0 = first_tile_1;
    _S4.tiles_x_0 = tiles_x_1;
    _S4.number_0 = number_1;
    return _S4;
}

var<workgroup> queued_0 : atomic<u32>;

fn Octave_row_0( this_0 : Octave_0,  level_0 : u32,  y_0 : u32) -> u32
{
    return this_0.start_0 + level_0 * this_0.plane_0 + y_0 * this_0.stride_0;
}

fn wrapped_0( word_0 : u32) -> i32
{
    return (i32((word_0 << (u32(16)))) >> (u32(16)));
}

fn differences_0( finer_0 : vec4<u32>,  coarser_0 : vec4<u32>,  values_2 : ptr<function, array<i32, i32(8)>>)
{
    (*values_2)[i32(0)] = wrapped_0(coarser_0[i32(0)] - finer_0[i32(0)]);
    (*values_2)[i32(1)] = (i32(coarser_0[i32(0)] - (((finer_0[i32(0)]) & (u32(4294901760))))) >> (u32(16)));
    (*values_2)[i32(2)] = wrapped_0(coarser_0[i32(1)] - finer_0[i32(1)]);
    (*values_2)[i32(3)] = (i32(coarser_0[i32(1)] - (((finer_0[i32(1)]) & (u32(4294901760))))) >> (u32(16)));
    (*values_2)[i32(4)] = wrapped_0(coarser_0[i32(2)] - finer_0[i32(2)]);
    (*values_2)[i32(5)] = (i32(coarser_0[i32(2)] - (((finer_0[i32(2)]) & (u32(4294901760))))) >> (u32(16)));
    (*values_2)[i32(6)] = wrapped_0(coarser_0[i32(3)] - finer_0[i32(3)]);
    (*values_2)[i32(7)] = (i32(coarser_0[i32(3)] - (((finer_0[i32(3)]) & (u32(4294901760))))) >> (u32(16)));
    return;
}

var<workgroup> queue_0 : array<u32, i32(2048)>;

fn is_extremum_0( cube_0 : array<i32, i32(27)>) -> bool
{
    var sign_0 : i32 = select(i32(1), i32(-1), (cube_0[i32(13)]) < i32(0));
    return (sign_0 * cube_0[i32(13)]) >= (max(max(max(max(max(max(max(max(max(max(max(max(max(i32(-65536), max(sign_0 * cube_0[i32(0)] + i32(1), sign_0 * cube_0[i32(14)])), max(sign_0 * cube_0[i32(1)] + i32(1), sign_0 * cube_0[i32(15)])), max(sign_0 * cube_0[i32(2)] + i32(1), sign_0 * cube_0[i32(16)])), max(sign_0 * cube_0[i32(3)] + i32(1), sign_0 * cube_0[i32(17)])), max(sign_0 * cube_0[i32(4)] + i32(1), sign_0 * cube_0[i32(18)])), max(sign_0 * cube_0[i32(5)] + i32(1), sign_0 * cube_0[i32(19)])), max(sign_0 * cube_0[i32(6)] + i32(1), sign_0 * cube_0[i32(20)])), max(sign_0 * cube_0[i32(7)] + i32(1), sign_0 * cube_0[i32(21)])), max(sign_0 * cube_0[i32(8)] + i32(1), sign_0 * cube_0[i32(22)])), max(sign_0 * cube_0[i32(9)] + i32(1), sign_0 * cube_0[i32(23)])), max(sign_0 * cube_0[i32(10)] + i32(1), sign_0 * cube_0[i32(24)])), max(sign_0 * cube_0[i32(11)] + i32(1), sign_0 * cube_0[i32(25)])), max(sign_0 * cube_0[i32(12)] + i32(1), sign_0 * cube_0[i32(26)])));
}

fn mul_high_0( a_0 : u32,  b_0 : u32) -> u32
{
    var _S5 : u32 = (a_0 >> (u32(16)));
    var _S6 : u32 = (b_0 & (u32(65535)));
    var _S7 : u32 = (a_0 & (u32(65535)));
    var first_0 : u32 = _S5 * _S6 + (((_S7 * _S6) >> (u32(16))));
    var _S8 : u32 = (b_0 >> (u32(16)));
    return _S5 * _S8 + ((first_0 >> (u32(16)))) + (((_S7 * _S8 + ((first_0 & (u32(65535))))) >> (u32(16))));
}

fn fit_cube_0( c_0 : array<i32, i32(27)>,  edge_limit_1 : u32) -> vec4<i32>
{
    var _S9 : i32 = c_0[i32(14)] - c_0[i32(12)];
    var _S10 : i32 = c_0[i32(16)] - c_0[i32(10)];
    var _S11 : i32 = c_0[i32(22)] - c_0[i32(4)];
    var _S12 : i32 = i32(2) * _S10;
    var _S13 : i32 = i32(2) * _S11;
    var _S14 : i32 = i32(2) * c_0[i32(13)];
    var _S15 : i32 = i32(4) * (c_0[i32(14)] + c_0[i32(12)] - _S14);
    var _S16 : i32 = i32(4) * (c_0[i32(16)] + c_0[i32(10)] - _S14);
    var _S17 : i32 = i32(4) * (c_0[i32(22)] + c_0[i32(4)] - _S14);
    var _S18 : i32 = c_0[i32(17)] - c_0[i32(15)] - c_0[i32(11)] + c_0[i32(9)];
    var _S19 : i32 = c_0[i32(23)] - c_0[i32(21)] - c_0[i32(5)] + c_0[i32(3)];
    var _S20 : i32 = c_0[i32(25)] - c_0[i32(19)] - c_0[i32(7)] + c_0[i32(1)];
    var d_0 : array<i32, i32(9)>;
    d_0[i32(0)] = i32(2) * _S9;
    d_0[i32(1)] = _S12;
    d_0[i32(2)] = _S13;
    d_0[i32(3)] = _S15;
    d_0[i32(4)] = _S16;
    d_0[i32(5)] = _S17;
    d_0[i32(6)] = _S18;
    d_0[i32(7)] = _S19;
    d_0[i32(8)] = _S20;
    to_14_bits_1(&(d_0));
    var xx_0 : i32 = d_0[i32(3)];
    var yy_0 : i32 = d_0[i32(4)];
    var ss_0 : i32 = d_0[i32(5)];
    var xy_0 : i32 = d_0[i32(6)];
    var xs_0 : i32 = d_0[i32(7)];
    var ys_0 : i32 = d_0[i32(8)];
    var minor_0 : i32 = d_0[i32(3)] * d_0[i32(4)] - d_0[i32(6)] * d_0[i32(6)];
    var _S21 : i32 = d_0[i32(3)] + d_0[i32(4)];
    if(minor_0 <= i32(mul_high_0(u32(_S21 * _S21), edge_limit_1)))
    {
        return vec4<i32>(i32(0));
    }
    var _S22 : i32 = xx_0 * ss_0 - xs_0 * xs_0;
    var _S23 : i32 = xs_0 * ys_0 - xy_0 * ss_0;
    var _S24 : i32 = xy_0 * ys_0 - xs_0 * yy_0;
    var _S25 : i32 = xy_0 * xs_0 - xx_0 * ys_0;
    var k_0 : array<i32, i32(6)>;
    k_0[i32(0)] = yy_0 * ss_0 - ys_0 * ys_0;
    k_0[i32(1)] = _S22;
    k_0[i32(2)] = minor_0;
    k_0[i32(3)] = _S23;
    k_0[i32(4)] = _S24;
    k_0[i32(5)] = _S25;
    to_14_bits_0(&(k_0));
    var determinant_0 : i32 = xx_0 * k_0[i32(0)] + xy_0 * k_0[i32(3)] + xs_0 * k_0[i32(4)];
    var _S26 : i32 = d_0[i32(0)] * k_0[i32(0)] + d_0[i32(1)] * k_0[i32(3)] + d_0[i32(2)] * k_0[i32(4)];
    var _S27 : i32 = d_0[i32(0)] * k_0[i32(3)] + d_0[i32(1)] * k_0[i32(1)] + d_0[i32(2)] * k_0[i32(5)];
    var _S28 : i32 = d_0[i32(0)] * k_0[i32(4)] + d_0[i32(1)] * k_0[i32(5)] + d_0[i32(2)] * k_0[i32(2)];
    var _S29 : i32 = abs(_S26);
    var _S30 : i32 = abs(_S27);
    var _S31 : i32 = abs(_S28);
    var _S32 : i32 = abs(determinant_0);
    if((max(_S29, max(_S30, _S31))) >= _S32)
    {
        return vec4<i32>(i32(0));
    }
    var _S33 : u32 = u32(_S32);
    var excess_0 : u32 = max(top_bit_0(_S33), u32(21)) - u32(21);
    var _S34 : u32 = (_S33 >> (excess_0));
    var offsets_0 : array<i32, i32(3)>;
    var _S35 : u32 = (((((u32(_S29) >> (excess_0))) << (u32(8)))) + _S34 / u32(2)) / _S34;
    var magnitude_15 : i32 = i32(min(_S35, u32(255)));
    var _S36 : bool = determinant_0 < i32(0);
    var _S37 : i32 = select(magnitude_15, - magnitude_15, (_S26 < i32(0)) == _S36);
    offsets_0[i32(0)] = _S37;
    var _S38 : i32 = _S9 * _S37;
    var _S39 : u32 = (((((u32(_S30) >> (excess_0))) << (u32(8)))) + _S34 / u32(2)) / _S34;
    var magnitude_16 : i32 = i32(min(_S39, u32(255)));
    var _S40 : i32 = select(magnitude_16, - magnitude_16, (_S27 < i32(0)) == _S36);
    offsets_0[i32(1)] = _S40;
    var rise_0 : i32 = _S38 + _S10 * _S40;
    var _S41 : u32 = (((((u32(_S31) >> (excess_0))) << (u32(8)))) + _S34 / u32(2)) / _S34;
    var magnitude_17 : i32 = i32(min(_S41, u32(255)));
    var _S42 : i32 = select(magnitude_17, - magnitude_17, (_S28 < i32(0)) == _S36);
    offsets_0[i32(2)] = _S42;
    var rise_1 : i32 = rise_0 + _S11 * _S42;
    return vec4<i32>(offsets_0[i32(0)], offsets_0[i32(1)], _S42, min(abs(c_0[i32(13)]) + ((select(rise_1, - rise_1, (c_0[i32(13)]) < i32(0)) >> (u32(10)))), i32(65535)));
}

fn make_point_0( position_0 : vec2<u32>,  octave_0 : u32,  scale_0 : u32,  response_0 : u32,  sigma_0 : u32) -> vec4<u32>
{
    var product_0 : u32 = response_0 * sigma_0;
    var top_0 : u32 = top_bit_0(product_0);
    return vec4<u32>(~(((((top_0 + octave_0) << (u32(24)))) | (((((((product_0 << ((u32(31) - top_0)))) >> (u32(7)))) & (u32(16777215))))))), position_0.y, position_0.x, (((((octave_0 << (u32(27)))) | (((scale_0 << (u32(16))))))) | (response_0)));
}

fn octave_at_0( _S43 : u32) -> Octave_0
{
    var _S44 : u32 = u32(2) * _S43;
    var first_1 : vec4<u32> = entryPointParams_octaves_0[_S44];
    var second_0 : vec4<u32> = entryPointParams_octaves_0[_S44 + u32(1)];
    return Octave_x24init_0(first_1.x, first_1.y, first_1.z, first_1.w, second_0.x, second_0.y, second_0.z, second_0.w);
}

fn locate_0( _S45 : u32,  _S46 : u32,  _S47 : ptr<function, vec2<u32>>) -> Octave_0
{
    var _S48 : u32;
    var _S49 : u32;
    var _S50 : Octave_0 = octave_at_0(_S45);
    var tile_0 : u32 = _S50.first_tile_0 + _S46;
    var octave_1 : Octave_0 = _S50;
    var _S51 : u32 = _S45;
    for(;;)
    {
        var _S52 : u32 = tile_0 - octave_1.first_tile_0;
        _S48 = _S52;
        _S49 = octave_1.tiles_x_0;
        if(_S52 >= (octave_1.tiles_x_0 * ((octave_1.height_0 + u32(96) - u32(1)) / u32(96))))
        {
        }
        else
        {
            break;
        }
        var _S53 : u32 = _S51 + u32(1);
        octave_1 = octave_at_0(_S53);
        _S51 = _S53;
    }
    var _S54 : u32 = _S48 % _S49;
    var _S55 : u32 = _S54 * u32(64);
    var _S56 : u32 = _S48 / _S49;
    (*_S47) = vec2<u32>(_S55, _S56 * u32(96));
    return octave_1;
}

fn queue_candidates_0( _S57 : ptr<function, ExtremaParameters_std140_0>,  _S58 : u32,  _S59 : u32,  _S60 : u32)
{
    var second_1 : vec4<u32> = entryPointParams_chunks_0[_S58 + _S59];
    var last_0 : vec4<u32> = entryPointParams_chunks_0[_S58 + u32(2) * _S59];
    var below_0 : array<i32, i32(8)>;
    differences_0(entryPointParams_chunks_0[_S58], second_1, &(below_0));
    var here_0 : array<i32, i32(8)>;
    differences_0(second_1, last_0, &(here_0));
    var layer_0 : u32 = u32(1);
    var last_1 : vec4<u32> = last_0;
    for(;;)
    {
        if(layer_0 <= ((*_S57).layers_0))
        {
        }
        else
        {
            break;
        }
        var next_0 : vec4<u32> = entryPointParams_chunks_0[_S58 + (layer_0 + u32(2)) * _S59];
        var above_0 : array<i32, i32(8)>;
        differences_0(last_1, next_0, &(above_0));
        var _S61 : i32 = (*_S57).min_sample_0 + i32(1);
        var _S62 : i32 = - (*_S57).min_sample_0 - i32(1);
        var found_0 : u32 = (((((((((((((((u32(0) | (select(u32(0), u32(1), (((here_0[i32(0)]) >= (max(max(max(here_0[max(i32(-1), i32(0))], here_0[min(i32(1), i32(7))]), max(below_0[i32(0)], above_0[i32(0)])), _S61))) | (((here_0[i32(0)]) <= (min(min(min(here_0[max(i32(-1), i32(0))], here_0[min(i32(1), i32(7))]), min(below_0[i32(0)], above_0[i32(0)])), _S62))))))))) | (select(u32(0), u32(2), (((here_0[i32(1)]) >= (max(max(max(here_0[max(i32(0), i32(0))], here_0[min(i32(2), i32(7))]), max(below_0[i32(1)], above_0[i32(1)])), _S61))) | (((here_0[i32(1)]) <= (min(min(min(here_0[max(i32(0), i32(0))], here_0[min(i32(2), i32(7))]), min(below_0[i32(1)], above_0[i32(1)])), _S62))))))))) | (select(u32(0), u32(4), (((here_0[i32(2)]) >= (max(max(max(here_0[max(i32(1), i32(0))], here_0[min(i32(3), i32(7))]), max(below_0[i32(2)], above_0[i32(2)])), _S61))) | (((here_0[i32(2)]) <= (min(min(min(here_0[max(i32(1), i32(0))], here_0[min(i32(3), i32(7))]), min(below_0[i32(2)], above_0[i32(2)])), _S62))))))))) | (select(u32(0), u32(8), (((here_0[i32(3)]) >= (max(max(max(here_0[max(i32(2), i32(0))], here_0[min(i32(4), i32(7))]), max(below_0[i32(3)], above_0[i32(3)])), _S61))) | (((here_0[i32(3)]) <= (min(min(min(here_0[max(i32(2), i32(0))], here_0[min(i32(4), i32(7))]), min(below_0[i32(3)], above_0[i32(3)])), _S62))))))))) | (select(u32(0), u32(16), (((here_0[i32(4)]) >= (max(max(max(here_0[max(i32(3), i32(0))], here_0[min(i32(5), i32(7))]), max(below_0[i32(4)], above_0[i32(4)])), _S61))) | (((here_0[i32(4)]) <= (min(min(min(here_0[max(i32(3), i32(0))], here_0[min(i32(5), i32(7))]), min(below_0[i32(4)], above_0[i32(4)])), _S62))))))))) | (select(u32(0), u32(32), (((here_0[i32(5)]) >= (max(max(max(here_0[max(i32(4), i32(0))], here_0[min(i32(6), i32(7))]), max(below_0[i32(5)], above_0[i32(5)])), _S61))) | (((here_0[i32(5)]) <= (min(min(min(here_0[max(i32(4), i32(0))], here_0[min(i32(6), i32(7))]), min(below_0[i32(5)], above_0[i32(5)])), _S62))))))))) | (select(u32(0), u32(64), (((here_0[i32(6)]) >= (max(max(max(here_0[max(i32(5), i32(0))], here_0[min(i32(7), i32(7))]), max(below_0[i32(6)], above_0[i32(6)])), _S61))) | (((here_0[i32(6)]) <= (min(min(min(here_0[max(i32(5), i32(0))], here_0[min(i32(7), i32(7))]), min(below_0[i32(6)], above_0[i32(6)])), _S62))))))))) | (select(u32(0), u32(128), (((here_0[i32(7)]) >= (max(max(max(here_0[max(i32(6), i32(0))], here_0[min(i32(8), i32(7))]), max(below_0[i32(7)], above_0[i32(7)])), _S61))) | (((here_0[i32(7)]) <= (min(min(min(here_0[max(i32(6), i32(0))], here_0[min(i32(8), i32(7))]), min(below_0[i32(7)], above_0[i32(7)])), _S62))))))));
        for(;;)
        {
            if(found_0 != u32(0))
            {
            }
            else
            {
                break;
            }
            var i_0 : u32 = top_bit_0(found_0);
            var found_1 : u32 = (found_0 ^ (((u32(1) << (i_0)))));
            var slot_0 : u32 = atomicAdd(&(queued_0), u32(1));
            if(slot_0 < u32(2048))
            {
                queue_0[slot_0] = (layer_0 - u32(1)) * u32(6144) + _S60 + i_0;
            }
            found_0 = found_1;
        }
        below_0 = here_0;
        here_0 = above_0;
        layer_0 = layer_0 + u32(1);
        last_1 = next_0;
    }
    return;
}

fn load_half_0( _S63 : u32) -> u32
{
    return (((entryPointParams_levels_0[(_S63 >> (u32(1)))] >> ((((_S63 & (u32(1)))) * u32(16))))) & (u32(65535)));
}

fn difference_at_0( _S64 : Octave_0,  _S65 : u32) -> i32
{
    return wrapped_0(load_half_0(_S65 + u32(2) * _S64.plane_0) - load_half_0(_S65));
}

@compute
@workgroup_size(256, 1, 1)
fn find_extrema(@builtin(workgroup_id) group_0 : vec3<u32>, @builtin(local_invocation_index) thread_0 : u32)
{
    var corner_0 : vec2<u32>;
    var _S66 : Octave_0 = locate_0(entryPointParams_0.parameters_0.entry_0, group_0.x, &(corner_0));
    var _S67 : u32 = max(entryPointParams_0.parameters_0.search_0.x, u32(5));
    var _S68 : u32 = min(entryPointParams_0.parameters_0.search_0.z, max(_S66.width_0, u32(5)) - u32(5));
    var _S69 : u32 = max(entryPointParams_0.parameters_0.search_0.y, u32(5));
    var _S70 : u32 = min(entryPointParams_0.parameters_0.search_0.w, max(_S66.height_0, u32(5)) - u32(5));
    if(thread_0 == u32(0))
    {
        atomicStore(&(queued_0), u32(0));
    }
    workgroupBarrier();
    var run_0 : u32 = thread_0;
    for(;;)
    {
        if(run_0 < u32(768))
        {
        }
        else
        {
            break;
        }
        var x_0 : u32 = corner_0.x + run_0 % u32(8) * u32(8);
        var y_1 : u32 = corner_0.y + run_0 / u32(8);
        if(((((((y_1 >= _S69) & ((y_1 < _S70)))) & (((x_0 + u32(8)) > _S67)))) & ((x_0 < _S68))))
        {
            var _S71 : u32 = Octave_row_0(_S66, u32(0), y_1) / u32(4) + x_0 / u32(8);
            var _S72 : u32 = _S66.plane_0 / u32(4);
            var _S73 : u32 = u32(8) * run_0;
            var _S74 : ExtremaParameters_std140_0 = entryPointParams_0.parameters_0;
            queue_candidates_0(&(_S74), _S71, _S72, _S73);
        }
        run_0 = run_0 + u32(256);
    }
    workgroupBarrier();
    var _S75 : u32 = atomicLoad(&(queued_0));
    var full_0 : bool = _S75 > u32(2048);
    var _S76 : u32 = u32(6144) * entryPointParams_0.parameters_0.layers_0;
    var _S77 : u32 = atomicLoad(&(queued_0));
    var _S78 : u32 = select(_S77, _S76, full_0);
    var slot_1 : u32 = thread_0;
    for(;;)
    {
        if(slot_1 < _S78)
        {
        }
        else
        {
            break;
        }
        var sample_0 : u32 = select(queue_0[slot_1 % u32(2048)], slot_1, full_0);
        var x_1 : u32 = corner_0.x + sample_0 % u32(64);
        var y_2 : u32 = corner_0.y + sample_0 % u32(6144) / u32(64);
        var layer_1 : u32 = sample_0 / u32(6144) + u32(1);
        if(((((((x_1 < _S67) | ((x_1 >= _S68)))) | ((y_2 < _S69)))) | ((y_2 >= _S70))))
        {
            slot_1 = slot_1 + u32(256);
            continue;
        }
        var pixel_0 : u32 = u32(2) * Octave_row_0(_S66, layer_1, y_2) + x_1;
        var _S79 : i32 = difference_at_0(_S66, pixel_0);
        var _S80 : u32 = u32(2) * _S66.stride_0;
        var _S81 : i32 = difference_at_0(_S66, pixel_0 - _S80);
        var _S82 : i32 = difference_at_0(_S66, pixel_0 + _S80);
        if((((abs(_S79)) <= (entryPointParams_0.parameters_0.min_sample_0)) | ((select(min(_S81, _S82) - _S79, _S79 - max(_S81, _S82), _S79 > i32(0)) < i32(0)))))
        {
            slot_1 = slot_1 + u32(256);
            continue;
        }
        var cube_1 : array<i32, i32(27)>;
        var _S83 : u32 = layer_1 - u32(1);
        var _S84 : u32 = y_2 - u32(1);
        var _S85 : u32 = u32(2) * Octave_row_0(_S66, _S83, _S84) + x_1 - u32(1);
        cube_1[i32(0)] = difference_at_0(_S66, _S85);
        cube_1[i32(1)] = difference_at_0(_S66, _S85 + u32(1));
        cube_1[i32(2)] = difference_at_0(_S66, _S85 + u32(2));
        var _S86 : u32 = _S84 + u32(1);
        var _S87 : u32 = u32(2) * Octave_row_0(_S66, _S83, _S86) + x_1 - u32(1);
        cube_1[i32(3)] = difference_at_0(_S66, _S87);
        cube_1[i32(4)] = difference_at_0(_S66, _S87 + u32(1));
        cube_1[i32(5)] = difference_at_0(_S66, _S87 + u32(2));
        var _S88 : u32 = _S84 + u32(2);
        var _S89 : u32 = u32(2) * Octave_row_0(_S66, _S83, _S88) + x_1 - u32(1);
        cube_1[i32(6)] = difference_at_0(_S66, _S89);
        cube_1[i32(7)] = difference_at_0(_S66, _S89 + u32(1));
        cube_1[i32(8)] = difference_at_0(_S66, _S89 + u32(2));
        var _S90 : u32 = _S83 + u32(1);
        var _S91 : u32 = u32(2) * Octave_row_0(_S66, _S90, _S84) + x_1 - u32(1);
        cube_1[i32(9)] = difference_at_0(_S66, _S91);
        cube_1[i32(10)] = difference_at_0(_S66, _S91 + u32(1));
        cube_1[i32(11)] = difference_at_0(_S66, _S91 + u32(2));
        var _S92 : u32 = u32(2) * Octave_row_0(_S66, _S90, _S86) + x_1 - u32(1);
        cube_1[i32(12)] = difference_at_0(_S66, _S92);
        cube_1[i32(13)] = difference_at_0(_S66, _S92 + u32(1));
        cube_1[i32(14)] = difference_at_0(_S66, _S92 + u32(2));
        var _S93 : u32 = u32(2) * Octave_row_0(_S66, _S90, _S88) + x_1 - u32(1);
        cube_1[i32(15)] = difference_at_0(_S66, _S93);
        cube_1[i32(16)] = difference_at_0(_S66, _S93 + u32(1));
        cube_1[i32(17)] = difference_at_0(_S66, _S93 + u32(2));
        var _S94 : u32 = _S83 + u32(2);
        var _S95 : u32 = u32(2) * Octave_row_0(_S66, _S94, _S84) + x_1 - u32(1);
        cube_1[i32(18)] = difference_at_0(_S66, _S95);
        cube_1[i32(19)] = difference_at_0(_S66, _S95 + u32(1));
        cube_1[i32(20)] = difference_at_0(_S66, _S95 + u32(2));
        var _S96 : u32 = u32(2) * Octave_row_0(_S66, _S94, _S86) + x_1 - u32(1);
        cube_1[i32(21)] = difference_at_0(_S66, _S96);
        cube_1[i32(22)] = difference_at_0(_S66, _S96 + u32(1));
        cube_1[i32(23)] = difference_at_0(_S66, _S96 + u32(2));
        var _S97 : u32 = u32(2) * Octave_row_0(_S66, _S94, _S88) + x_1 - u32(1);
        cube_1[i32(24)] = difference_at_0(_S66, _S97);
        cube_1[i32(25)] = difference_at_0(_S66, _S97 + u32(1));
        cube_1[i32(26)] = difference_at_0(_S66, _S97 + u32(2));
        if(!is_extremum_0(cube_1))
        {
            slot_1 = slot_1 + u32(256);
            continue;
        }
        var fitted_0 : vec4<i32> = fit_cube_0(cube_1, entryPointParams_0.parameters_0.edge_limit_0);
        var _S98 : i32 = fitted_0.w;
        if(_S98 < (entryPointParams_0.parameters_0.min_response_0))
        {
            slot_1 = slot_1 + u32(256);
            continue;
        }
        var position_1 : vec2<u32> = ((vec2<u32>(entryPointParams_0.parameters_0.origin_x_0 + x_1, entryPointParams_0.parameters_0.origin_y_0 + y_2) << (vec2<u32>(u32(8))))) + vec2<u32>(fitted_0.xy);
        if((entryPointParams_0.parameters_0.mask_pitch_0) != u32(0))
        {
            var nearest_0 : vec2<u32> = ((((position_1 << (vec2<u32>(_S66.number_0)))) + vec2<u32>(u32(128))) >> (vec2<u32>((u32(8) + entryPointParams_0.parameters_0.doubled_0))));
            var _S99 : u32 = nearest_0.x;
            if(((((entryPointParams_mask_0[nearest_0.y * entryPointParams_0.parameters_0.mask_pitch_0 + _S99 / u32(32)] >> ((_S99 % u32(32))))) & (u32(1)))) == u32(0))
            {
                slot_1 = slot_1 + u32(256);
                continue;
            }
        }
        var scale_1 : u32 = layer_1 * u32(128) + u32(clamp(((fitted_0.z) >> (u32(1))), i32(-64), i32(63)));
        var index_0 : u32 = atomicAdd(&(entryPointParams_point_count_0[i32(0)]), u32(1));
        if(index_0 < (entryPointParams_0.parameters_0.capacity_0))
        {
            entryPointParams_points_0[index_0] = make_point_0(position_1, _S66.number_0, scale_1, u32(_S98), entryPointParams_tables_0[u32(4433) + scale_1]);
        }
        slot_1 = slot_1 + u32(256);
    }
    return;
}

