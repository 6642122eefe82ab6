struct SurfParameters_std140_0
{
    @align(16) integral_0 : vec4<u32>,
    @align(16) groups_0 : u32,
    @align(4) tiles_0 : u32,
    @align(8) threshold_0 : i32,
    @align(4) capacity_0 : u32,
    @align(16) mask_pitch_0 : u32,
};

struct EntryPointParams_std140_0
{
    @align(16) parameters_0 : SurfParameters_std140_0,
};

@binding(0) @group(0) var<uniform> entryPointParams_0 : EntryPointParams_std140_0;
@binding(1) @group(0) var<storage, read> entryPointParams_sums_0 : array<u32>;

@binding(2) @group(0) var<storage, read> entryPointParams_filters_0 : array<vec4<u32>>;

@binding(3) @group(0) var<storage, read> entryPointParams_peaks_0 : array<vec4<u32>>;

@binding(4) @group(0) var<storage, read> entryPointParams_mask_0 : array<u32>;

@binding(5) @group(0) var<storage, read_write> entryPointParams_counts_0 : array<atomic<u32>>;

@binding(6) @group(0) var<storage, read_write> entryPointParams_points_0 : array<vec4<u32>>;

fn firstbithigh_0( value_0 : u32) -> u32
{
    var _S1 : u32 = firstLeadingBit(value_0);
    return _S1;
}

fn top_bit_0( value_1 : u32) -> u32
{
    return firstbithigh_0(value_1);
}

fn narrow_0( values_0 : ptr<function, array<i32, i32(4)>>,  bits_0 : u32)
{
    var _S2 : u32 = max(top_bit_0((((((((u32(1) | (u32(abs((*values_0)[i32(0)]))))) | (u32(abs((*values_0)[i32(1)]))))) | (u32(abs((*values_0)[i32(2)]))))) | (u32(abs((*values_0)[i32(3)]))))) + u32(1), bits_0) - bits_0;
    (*values_0)[i32(0)] = select((((*values_0)[i32(0)]) >> (_S2)), - (((- (*values_0)[i32(0)]) >> (_S2))), ((*values_0)[i32(0)]) < i32(0));
    (*values_0)[i32(1)] = select((((*values_0)[i32(1)]) >> (_S2)), - (((- (*values_0)[i32(1)]) >> (_S2))), ((*values_0)[i32(1)]) < i32(0));
    (*values_0)[i32(2)] = select((((*values_0)[i32(2)]) >> (_S2)), - (((- (*values_0)[i32(2)]) >> (_S2))), ((*values_0)[i32(2)]) < i32(0));
    (*values_0)[i32(3)] = select((((*values_0)[i32(3)]) >> (_S2)), - (((- (*values_0)[i32(3)]) >> (_S2))), ((*values_0)[i32(3)]) < i32(0));
    return;
}

fn narrow_1( values_1 : ptr<function, array<i32, i32(6)>>,  bits_1 : u32)
{
    var _S3 : u32 = max(top_bit_0((((((((((((u32(1) | (u32(abs((*values_1)[i32(0)]))))) | (u32(abs((*values_1)[i32(1)]))))) | (u32(abs((*values_1)[i32(2)]))))) | (u32(abs((*values_1)[i32(3)]))))) | (u32(abs((*values_1)[i32(4)]))))) | (u32(abs((*values_1)[i32(5)]))))) + u32(1), bits_1) - bits_1;
    (*values_1)[i32(0)] = select((((*values_1)[i32(0)]) >> (_S3)), - (((- (*values_1)[i32(0)]) >> (_S3))), ((*values_1)[i32(0)]) < i32(0));
    (*values_1)[i32(1)] = select((((*values_1)[i32(1)]) >> (_S3)), - (((- (*values_1)[i32(1)]) >> (_S3))), ((*values_1)[i32(1)]) < i32(0));
    (*values_1)[i32(2)] = select((((*values_1)[i32(2)]) >> (_S3)), - (((- (*values_1)[i32(2)]) >> (_S3))), ((*values_1)[i32(2)]) < i32(0));
    (*values_1)[i32(3)] = select((((*values_1)[i32(3)]) >> (_S3)), - (((- (*values_1)[i32(3)]) >> (_S3))), ((*values_1)[i32(3)]) < i32(0));
    (*values_1)[i32(4)] = select((((*values_1)[i32(4)]) >> (_S3)), - (((- (*values_1)[i32(4)]) >> (_S3))), ((*values_1)[i32(4)]) < i32(0));
    (*values_1)[i32(5)] = select((((*values_1)[i32(5)]) >> (_S3)), - (((- (*values_1)[i32(5)]) >> (_S3))), ((*values_1)[i32(5)]) < i32(0));
    return;
}

fn narrow_2( values_2 : ptr<function, array<i32, i32(9)>>,  bits_2 : u32)
{
    var _S4 : u32 = max(top_bit_0((((((((((((((((((u32(1) | (u32(abs((*values_2)[i32(0)]))))) | (u32(abs((*values_2)[i32(1)]))))) | (u32(abs((*values_2)[i32(2)]))))) | (u32(abs((*values_2)[i32(3)]))))) | (u32(abs((*values_2)[i32(4)]))))) | (u32(abs((*values_2)[i32(5)]))))) | (u32(abs((*values_2)[i32(6)]))))) | (u32(abs((*values_2)[i32(7)]))))) | (u32(abs((*values_2)[i32(8)]))))) + u32(1), bits_2) - bits_2;
    (*values_2)[i32(0)] = select((((*values_2)[i32(0)]) >> (_S4)), - (((- (*values_2)[i32(0)]) >> (_S4))), ((*values_2)[i32(0)]) < i32(0));
    (*values_2)[i32(1)] = select((((*values_2)[i32(1)]) >> (_S4)), - (((- (*values_2)[i32(1)]) >> (_S4))), ((*values_2)[i32(1)]) < i32(0));
    (*values_2)[i32(2)] = select((((*values_2)[i32(2)]) >> (_S4)), - (((- (*values_2)[i32(2)]) >> (_S4))), ((*values_2)[i32(2)]) < i32(0));
    (*values_2)[i32(3)] = select((((*values_2)[i32(3)]) >> (_S4)), - (((- (*values_2)[i32(3)]) >> (_S4))), ((*values_2)[i32(3)]) < i32(0));
    (*values_2)[i32(4)] = select((((*values_2)[i32(4)]) >> (_S4)), - (((- (*values_2)[i32(4)]) >> (_S4))), ((*values_2)[i32(4)]) < i32(0));
    (*values_2)[i32(5)] = select((((*values_2)[i32(5)]) >> (_S4)), - (((- (*values_2)[i32(5)]) >> (_S4))), ((*values_2)[i32(5)]) < i32(0));
    (*values_2)[i32(6)] = select((((*values_2)[i32(6)]) >> (_S4)), - (((- (*values_2)[i32(6)]) >> (_S4))), ((*values_2)[i32(6)]) < i32(0));
    (*values_2)[i32(7)] = select((((*values_2)[i32(7)]) >> (_S4)), - (((- (*values_2)[i32(7)]) >> (_S4))), ((*values_2)[i32(7)]) < i32(0));
    (*values_2)[i32(8)] = select((((*values_2)[i32(8)]) >> (_S4)), - (((- (*values_2)[i32(8)]) >> (_S4))), ((*values_2)[i32(8)]) < i32(0));
    return;
}

struct Integral_0
{
     width_0 : u32,
     height_0 : u32,
     top_0 : u32,
     pitch_0 : u32,
};

fn Integral_x24init_0( words_0 : vec4<u32>) -> Integral_0
{
    var _S5 : Integral_0;
    _S5.width_0 = words_0.x;
    _S5.height_0 = words_0.y;
    _S5.top_0 = words_0.z;
    _S5.pitch_0 = words_0.w;
    return _S5;
}

var<workgroup> determinants_0 : array<i32, i32(1024)>;

fn Integral_corner_0( this_0 : Integral_0,  x_0 : u32,  y_0 : u32) -> u32
{
    return (y_0 - this_0.top_0) * this_0.pitch_0 + x_0;
}

struct Filter_0
{
     size_0 : u32,
     inset_0 : u32,
     edge_0 : u32,
     octave_0 : u32,
     means_0 : vec4<u32>,
};

fn Filter_corner_0( this_1 : Filter_0,  integral_1 : Integral_0,  cell_0 : vec2<u32>) -> u32
{
    var pixel_0 : vec2<u32> = ((cell_0 - vec2<u32>((((this_1.size_0 / u32(2)) >> ((this_1.octave_0)))))) << (vec2<u32>(this_1.octave_0)));
    return Integral_corner_0(integral_1, pixel_0.x, pixel_0.y);
}

fn at_0( centre_0 : u32,  offset_0 : i32) -> i32
{
    return ((determinants_0[u32(i32(centre_0) + offset_0)]) >> (u32(4)));
}

fn mixed_derivative_0( centre_1 : u32,  a_0 : i32,  b_0 : i32) -> i32
{
    return at_0(centre_1, a_0 - b_0) + at_0(centre_1, b_0 - a_0) - at_0(centre_1, a_0 + b_0) - at_0(centre_1, - a_0 - b_0);
}

fn newton_step_0( centre_2 : u32,  step_0 : ptr<function, vec3<i32>>) -> bool
{
    var ahead_0 : vec3<i32> = vec3<i32>(at_0(centre_2, i32(1)), at_0(centre_2, i32(3)), at_0(centre_2, i32(9)));
    var behind_0 : vec3<i32> = vec3<i32>(at_0(centre_2, i32(-1)), at_0(centre_2, i32(-3)), at_0(centre_2, i32(-9)));
    var slope_0 : vec3<i32> = vec3<i32>(i32(2)) * (ahead_0 - behind_0);
    var curvature_0 : vec3<i32> = vec3<i32>(i32(4)) * (vec3<i32>((i32(2) * at_0(centre_2, i32(0)))) - ahead_0 - behind_0);
    var _S6 : i32 = slope_0.y;
    var _S7 : i32 = slope_0.z;
    var _S8 : i32 = curvature_0.x;
    var _S9 : i32 = curvature_0.y;
    var _S10 : i32 = curvature_0.z;
    var _S11 : i32 = mixed_derivative_0(centre_2, i32(1), i32(3));
    var _S12 : i32 = mixed_derivative_0(centre_2, i32(1), i32(9));
    var _S13 : i32 = mixed_derivative_0(centre_2, i32(3), i32(9));
    var terms_0 : array<i32, i32(9)>;
    terms_0[i32(0)] = slope_0.x;
    terms_0[i32(1)] = _S6;
    terms_0[i32(2)] = _S7;
    terms_0[i32(3)] = _S8;
    terms_0[i32(4)] = _S9;
    terms_0[i32(5)] = _S10;
    terms_0[i32(6)] = _S11;
    terms_0[i32(7)] = _S12;
    terms_0[i32(8)] = _S13;
    narrow_2(&(terms_0), u32(14));
    var _S14 : i32 = terms_0[i32(3)] * terms_0[i32(5)] - terms_0[i32(7)] * terms_0[i32(7)];
    var _S15 : i32 = terms_0[i32(3)] * terms_0[i32(4)] - terms_0[i32(6)] * terms_0[i32(6)];
    var _S16 : i32 = terms_0[i32(7)] * terms_0[i32(8)] - terms_0[i32(6)] * terms_0[i32(5)];
    var _S17 : i32 = terms_0[i32(6)] * terms_0[i32(8)] - terms_0[i32(7)] * terms_0[i32(4)];
    var _S18 : i32 = terms_0[i32(6)] * terms_0[i32(7)] - terms_0[i32(3)] * terms_0[i32(8)];
    var m_0 : array<i32, i32(6)>;
    m_0[i32(0)] = terms_0[i32(4)] * terms_0[i32(5)] - terms_0[i32(8)] * terms_0[i32(8)];
    m_0[i32(1)] = _S14;
    m_0[i32(2)] = _S15;
    m_0[i32(3)] = _S16;
    m_0[i32(4)] = _S17;
    m_0[i32(5)] = _S18;
    narrow_1(&(m_0), u32(15));
    var _S19 : i32 = m_0[i32(3)] * terms_0[i32(0)] + m_0[i32(1)] * terms_0[i32(1)] + m_0[i32(5)] * terms_0[i32(2)];
    var _S20 : i32 = m_0[i32(4)] * terms_0[i32(0)] + m_0[i32(5)] * terms_0[i32(1)] + m_0[i32(2)] * terms_0[i32(2)];
    var _S21 : i32 = m_0[i32(0)] * terms_0[i32(3)] + m_0[i32(3)] * terms_0[i32(6)] + m_0[i32(4)] * terms_0[i32(7)];
    var parts_0 : array<i32, i32(4)>;
    parts_0[i32(0)] = m_0[i32(0)] * terms_0[i32(0)] + m_0[i32(3)] * terms_0[i32(1)] + m_0[i32(4)] * terms_0[i32(2)];
    parts_0[i32(1)] = _S19;
    parts_0[i32(2)] = _S20;
    parts_0[i32(3)] = _S21;
    narrow_0(&(parts_0), u32(22));
    (*step_0) = vec3<i32>(i32(0));
    if((parts_0[i32(3)]) == i32(0))
    {
        return true;
    }
    var signed_0 : vec3<i32> = vec3<i32>(parts_0[i32(0)], parts_0[i32(1)], parts_0[i32(2)]);
    var sizes_0 : vec3<i32> = abs(signed_0);
    var _S22 : vec3<u32> = vec3<u32>(vec3<i32>(i32(256)) * sizes_0) / vec3<u32>(u32(abs(parts_0[i32(3)])));
    var _S23 : vec3<i32> = vec3<i32>(_S22);
    (*step_0) = select(_S23, (vec3<i32>(0) - _S23), ((signed_0 ^ (vec3<i32>(parts_0[i32(3)])))) < vec3<i32>(i32(0)));
    return (max(sizes_0.x, max(sizes_0.y, sizes_0.z))) <= (abs(parts_0[i32(3)]));
}

fn Filter_x24init_0( _S24 : u32) -> Filter_0
{
    var _S25 : u32 = u32(2) * _S24;
    var first_0 : vec4<u32> = entryPointParams_filters_0[_S25];
    var _S26 : Filter_0;
    _S26.size_0 = first_0.x;
    _S26.inset_0 = first_0.y;
    _S26.edge_0 = first_0.z;
    _S26.octave_0 = first_0.w;
    _S26.means_0 = entryPointParams_filters_0[_S25 + u32(1)];
    return _S26;
}

fn Integral_sum_0( _S27 : Integral_0,  _S28 : u32,  _S29 : u32,  _S30 : u32) -> i32
{
    var below_0 : u32 = _S28 + _S30 * _S27.pitch_0;
    return i32(entryPointParams_sums_0[below_0 + _S29] - entryPointParams_sums_0[below_0] - entryPointParams_sums_0[_S28 + _S29] + entryPointParams_sums_0[_S28]);
}

fn Filter_straight_0( _S31 : Filter_0,  _S32 : Integral_0,  _S33 : vec2<u32>) -> vec2<i32>
{
    var lobe_0 : u32 = _S31.size_0 / u32(3);
    var length_0 : u32 = _S31.size_0 - u32(2) * _S31.inset_0;
    var start_0 : u32 = Filter_corner_0(_S31, _S32, _S33);
    var row_0 : u32 = start_0 + _S31.inset_0 * _S32.pitch_0;
    var _S34 : u32 = start_0 + _S31.inset_0;
    return ((((vec2<i32>(Integral_sum_0(_S32, row_0, _S31.size_0, length_0) - i32(3) * Integral_sum_0(_S32, row_0 + lobe_0, lobe_0, length_0), Integral_sum_0(_S32, _S34, length_0, _S31.size_0) - i32(3) * Integral_sum_0(_S32, _S34 + lobe_0 * _S32.pitch_0, length_0, lobe_0)) >> (vec2<u32>(_S31.means_0.x)))) * vec2<i32>(i32(_S31.means_0.y)) + vec2<i32>(i32(32768))) >> (vec2<u32>(u32(16))));
}

fn Filter_determinant_0( _S35 : Filter_0,  _S36 : Integral_0,  _S37 : vec2<u32>,  _S38 : i32) -> i32
{
    var _S39 : vec2<i32> = Filter_straight_0(_S35, _S36, _S37);
    var _S40 : i32 = _S39.x * _S39.y;
    if(_S40 <= _S38)
    {
        return _S40;
    }
    var lobe_1 : u32 = _S35.size_0 / u32(3);
    var gap_0 : u32 = _S35.size_0 - u32(2) * _S35.edge_0 - lobe_1;
    var upper_0 : u32 = Filter_corner_0(_S35, _S36, _S37) + _S35.edge_0 * _S36.pitch_0 + _S35.edge_0;
    var lower_0 : u32 = upper_0 + gap_0 * _S36.pitch_0;
    var xy_0 : i32 = (((((Integral_sum_0(_S36, upper_0, lobe_1, lobe_1) + Integral_sum_0(_S36, lower_0 + gap_0, lobe_1, lobe_1) - Integral_sum_0(_S36, upper_0 + gap_0, lobe_1, lobe_1) - Integral_sum_0(_S36, lower_0, lobe_1, lobe_1)) >> ((_S35.means_0.z)))) * i32(_S35.means_0.w) + i32(32768)) >> (u32(16)));
    return _S40 - xy_0 * xy_0;
}

@compute
@workgroup_size(256, 1, 1)
fn fit_peaks(@builtin(workgroup_id) group_0 : vec3<u32>, @builtin(local_invocation_index) thread_0 : u32)
{
    var _S41 : Integral_0 = Integral_x24init_0(entryPointParams_0.parameters_0.integral_0);
    var _S42 : u32 = atomicLoad(&(entryPointParams_counts_0[i32(1)]));
    var _S43 : u32 = min(_S42, entryPointParams_0.parameters_0.capacity_0);
    var first_1 : u32 = group_0.x * u32(9);
    for(;;)
    {
        if(first_1 < (entryPointParams_0.parameters_0.capacity_0))
        {
        }
        else
        {
            break;
        }
        workgroupBarrier();
        if(((thread_0 < u32(243)) & (((first_1 + thread_0 / u32(27)) < _S43))))
        {
            var peak_0 : vec4<u32> = entryPointParams_peaks_0[first_1 + thread_0 / u32(27)];
            determinants_0[thread_0] = Filter_determinant_0(Filter_x24init_0(peak_0.z + thread_0 % u32(27) / u32(9) - u32(1)), _S41, peak_0.xy + vec2<u32>(thread_0 % u32(3), thread_0 / u32(3) % u32(3)) - vec2<u32>(u32(1)), i32(-2147483647));
        }
        workgroupBarrier();
        if(((thread_0 < u32(9)) & (((first_1 + thread_0) < _S43))))
        {
            var centre_3 : u32 = u32(27) * thread_0 + u32(13);
            var own_0 : i32 = determinants_0[centre_3];
            var kept_0 : bool = (((((((((((((((((((((((((((((((((((((((((((((((((((true & (((determinants_0[centre_3]) > (determinants_0[centre_3 - u32(1)]))))) & (((determinants_0[centre_3]) >= (determinants_0[centre_3 + u32(1)]))))) & (((determinants_0[centre_3]) > (determinants_0[centre_3 - u32(2)]))))) & (((determinants_0[centre_3]) >= (determinants_0[centre_3 + u32(2)]))))) & (((determinants_0[centre_3]) > (determinants_0[centre_3 - u32(3)]))))) & (((determinants_0[centre_3]) >= (determinants_0[centre_3 + u32(3)]))))) & (((determinants_0[centre_3]) > (determinants_0[centre_3 - u32(4)]))))) & (((determinants_0[centre_3]) >= (determinants_0[centre_3 + u32(4)]))))) & (((determinants_0[centre_3]) > (determinants_0[centre_3 - u32(5)]))))) & (((determinants_0[centre_3]) >= (determinants_0[centre_3 + u32(5)]))))) & (((determinants_0[centre_3]) > (determinants_0[centre_3 - u32(6)]))))) & (((determinants_0[centre_3]) >= (determinants_0[centre_3 + u32(6)]))))) & (((determinants_0[centre_3]) > (determinants_0[centre_3 - u32(7)]))))) & (((determinants_0[centre_3]) >= (determinants_0[centre_3 + u32(7)]))))) & (((determinants_0[centre_3]) > (determinants_0[centre_3 - u32(8)]))))) & (((determinants_0[centre_3]) >= (determinants_0[centre_3 + u32(8)]))))) & (((determinants_0[centre_3]) > (determinants_0[centre_3 - u32(9)]))))) & (((determinants_0[centre_3]) >= (determinants_0[centre_3 + u32(9)]))))) & (((determinants_0[centre_3]) > (determinants_0[centre_3 - u32(10)]))))) & (((determinants_0[centre_3]) >= (determinants_0[centre_3 + u32(10)]))))) & (((determinants_0[centre_3]) > (determinants_0[centre_3 - u32(11)]))))) & (((determinants_0[centre_3]) >= (determinants_0[centre_3 + u32(11)]))))) & (((determinants_0[centre_3]) > (determinants_0[centre_3 - u32(12)]))))) & (((determinants_0[centre_3]) >= (determinants_0[centre_3 + u32(12)]))))) & (((determinants_0[centre_3]) > (determinants_0[centre_3 - u32(13)]))))) & (((determinants_0[centre_3]) >= (determinants_0[centre_3 + u32(13)]))));
            var step_1 : vec3<i32>;
            var _S44 : bool = newton_step_0(centre_3, &(step_1));
            var kept_1 : bool = (kept_0 & (_S44));
            var peak_1 : vec4<u32> = entryPointParams_peaks_0[first_1 + thread_0];
            var _S45 : u32 = peak_1.z;
            var _S46 : Filter_0 = Filter_x24init_0(_S45);
            var _S47 : vec2<u32> = peak_1.xy;
            var _S48 : vec2<u32> = vec2<u32>(u32(256));
            var _S49 : vec2<u32> = vec2<u32>(u32(128));
            var position_0 : vec2<u32> = ((vec2<u32>(vec2<i32>(_S48 * _S47 + _S49) + step_1.xy) << (vec2<u32>(_S46.octave_0)))) - _S49;
            var pixel_1 : vec2<u32> = (position_0 + _S49) / _S48;
            var kept_2 : bool;
            if((kept_1 & (((entryPointParams_0.parameters_0.mask_pitch_0) != u32(0)))))
            {
                var _S50 : u32 = pixel_1.x;
                kept_2 = ((((entryPointParams_mask_0[pixel_1.y * entryPointParams_0.parameters_0.mask_pitch_0 + _S50 / u32(32)] >> ((_S50 % u32(32))))) & (u32(1)))) != u32(0);
            }
            else
            {
                kept_2 = kept_1;
            }
            if(kept_2)
            {
                var size_1 : u32 = (u32(i32(u32(256) * _S46.size_0 + u32(128)) + i32(6) * step_1.z * i32((u32(1) << ((_S46.octave_0))))) >> (u32(8)));
                var sign_0 : u32 = (u32(Filter_straight_0(_S46, _S41, _S47).x) & (u32(2147483648)));
                var _S51 : u32 = atomicAdd(&(entryPointParams_counts_0[i32(0)]), u32(1));
                entryPointParams_points_0[_S51] = vec4<u32>(~u32(own_0), position_0.yx, (((((((sign_0 | (((size_1 << (u32(16))))))) | (((_S45 << (u32(4))))))) | ((((peak_1.y % u32(4)) << (u32(2))))))) | ((peak_1.x % u32(4)))));
            }
        }
        first_1 = first_1 + entryPointParams_0.parameters_0.groups_0 * u32(9);
    }
    return;
}

