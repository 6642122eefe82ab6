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

@binding(3) @group(0) var<storage, read> entryPointParams_scans_0 : array<vec4<u32>>;

@binding(4) @group(0) var<storage, read_write> entryPointParams_counts_0 : array<atomic<u32>>;

@binding(5) @group(0) var<storage, read_write> entryPointParams_peaks_0 : array<vec4<u32>>;

struct Integral_0
{
     width_0 : u32,
     height_0 : u32,
     top_0 : u32,
     pitch_0 : u32,
};

fn Integral_x24init_0( words_0 : vec4<u32>) -> Integral_0
{
    var _S1 : Integral_0;
    _S1.width_0 = words_0.x;
    _S1.height_0 = words_0.y;
    _S1.top_0 = words_0.z;
    _S1.pitch_0 = words_0.w;
    return _S1;
}

var<workgroup> maximum_count_0 : atomic<u32>;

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

var<workgroup> maxima_0 : array<u32, i32(256)>;

fn Filter_x24init_0( _S2 : u32) -> Filter_0
{
    var _S3 : u32 = u32(2) * _S2;
    var first_0 : vec4<u32> = entryPointParams_filters_0[_S3];
    var _S4 : Filter_0;
    _S4.size_0 = first_0.x;
    _S4.inset_0 = first_0.y;
    _S4.edge_0 = first_0.z;
    _S4.octave_0 = first_0.w;
    _S4.means_0 = entryPointParams_filters_0[_S3 + u32(1)];
    return _S4;
}

fn Integral_sum_0( _S5 : Integral_0,  _S6 : u32,  _S7 : u32,  _S8 : u32) -> i32
{
    var below_0 : u32 = _S6 + _S8 * _S5.pitch_0;
    return i32(entryPointParams_sums_0[below_0 + _S7] - entryPointParams_sums_0[below_0] - entryPointParams_sums_0[_S6 + _S7] + entryPointParams_sums_0[_S6]);
}

fn Filter_straight_0( _S9 : Filter_0,  _S10 : Integral_0,  _S11 : vec2<u32>) -> vec2<i32>
{
    var lobe_0 : u32 = _S9.size_0 / u32(3);
    var length_0 : u32 = _S9.size_0 - u32(2) * _S9.inset_0;
    var start_0 : u32 = Filter_corner_0(_S9, _S10, _S11);
    var row_0 : u32 = start_0 + _S9.inset_0 * _S10.pitch_0;
    var _S12 : u32 = start_0 + _S9.inset_0;
    return ((((vec2<i32>(Integral_sum_0(_S10, row_0, _S9.size_0, length_0) - i32(3) * Integral_sum_0(_S10, row_0 + lobe_0, lobe_0, length_0), Integral_sum_0(_S10, _S12, length_0, _S9.size_0) - i32(3) * Integral_sum_0(_S10, _S12 + lobe_0 * _S10.pitch_0, length_0, lobe_0)) >> (vec2<u32>(_S9.means_0.x)))) * vec2<i32>(i32(_S9.means_0.y)) + vec2<i32>(i32(32768))) >> (vec2<u32>(u32(16))));
}

fn Filter_determinant_0( _S13 : Filter_0,  _S14 : Integral_0,  _S15 : vec2<u32>,  _S16 : i32) -> i32
{
    var _S17 : vec2<i32> = Filter_straight_0(_S13, _S14, _S15);
    var _S18 : i32 = _S17.x * _S17.y;
    if(_S18 <= _S16)
    {
        return _S18;
    }
    var lobe_1 : u32 = _S13.size_0 / u32(3);
    var gap_0 : u32 = _S13.size_0 - u32(2) * _S13.edge_0 - lobe_1;
    var upper_0 : u32 = Filter_corner_0(_S13, _S14, _S15) + _S13.edge_0 * _S14.pitch_0 + _S13.edge_0;
    var lower_0 : u32 = upper_0 + gap_0 * _S14.pitch_0;
    var xy_0 : i32 = (((((Integral_sum_0(_S14, upper_0, lobe_1, lobe_1) + Integral_sum_0(_S14, lower_0 + gap_0, lobe_1, lobe_1) - Integral_sum_0(_S14, upper_0 + gap_0, lobe_1, lobe_1) - Integral_sum_0(_S14, lower_0, lobe_1, lobe_1)) >> ((_S13.means_0.z)))) * i32(_S13.means_0.w) + i32(32768)) >> (u32(16)));
    return _S18 - xy_0 * xy_0;
}

@compute
@workgroup_size(256, 1, 1)
fn find_peaks(@builtin(workgroup_id) group_0 : vec3<u32>, @builtin(local_invocation_index) thread_0 : u32)
{
    var _S19 : u32;
    var _S20 : Integral_0 = Integral_x24init_0(entryPointParams_0.parameters_0.integral_0);
    var tile_0 : u32 = group_0.x;
    var entry_0 : u32 = u32(0);
    for(;;)
    {
        if(tile_0 < (entryPointParams_0.parameters_0.tiles_0))
        {
        }
        else
        {
            break;
        }
        for(;;)
        {
            var _S21 : u32 = u32(2) * entry_0;
            _S19 = _S21;
            if(tile_0 >= (entryPointParams_scans_0[_S21].y))
            {
            }
            else
            {
                break;
            }
            entry_0 = entry_0 + u32(1);
        }
        var scan_0 : vec4<u32> = entryPointParams_scans_0[_S19];
        var cells_0 : vec4<u32> = entryPointParams_scans_0[_S19 + u32(1)];
        var _S22 : vec2<u32> = cells_0.xy - vec2<u32>(u32(1));
        var _S23 : u32 = tile_0 - scan_0.x;
        var _S24 : u32 = scan_0.z;
        var _S25 : u32 = _S23 % _S24;
        var _S26 : u32 = _S23 / _S24;
        var corner_0 : vec2<u32> = _S22 + vec2<u32>(u32(30)) * vec2<u32>(_S25, _S26);
        var _S27 : u32 = scan_0.w;
        var _S28 : Filter_0 = Filter_x24init_0(_S27);
        workgroupBarrier();
        if(thread_0 == u32(0))
        {
            atomicStore(&(maximum_count_0), u32(0));
        }
        var _S29 : u32 = thread_0 % u32(32);
        var _S30 : vec2<u32> = cells_0.zw;
        determinants_0[thread_0] = Filter_determinant_0(_S28, _S20, min(corner_0 + vec2<u32>(_S29, thread_0 / u32(32)), _S30), entryPointParams_0.parameters_0.threshold_0);
        var _S31 : u32 = u32(256) + thread_0;
        determinants_0[_S31] = Filter_determinant_0(_S28, _S20, min(corner_0 + vec2<u32>(_S29, _S31 / u32(32)), _S30), entryPointParams_0.parameters_0.threshold_0);
        var _S32 : u32 = u32(512) + thread_0;
        determinants_0[_S32] = Filter_determinant_0(_S28, _S20, min(corner_0 + vec2<u32>(_S29, _S32 / u32(32)), _S30), entryPointParams_0.parameters_0.threshold_0);
        var _S33 : u32 = u32(768) + thread_0;
        determinants_0[_S33] = Filter_determinant_0(_S28, _S20, min(corner_0 + vec2<u32>(_S29, _S33 / u32(32)), _S30), entryPointParams_0.parameters_0.threshold_0);
        workgroupBarrier();
        var y_1 : u32 = thread_0 / u32(32);
        var own_0 : i32 = determinants_0[thread_0];
        var _S34 : u32 = corner_0.x;
        var _S35 : u32 = cells_0.z;
        var _S36 : u32 = corner_0.y;
        var _S37 : u32 = cells_0.w;
        if((((((((((determinants_0[thread_0]) > (entryPointParams_0.parameters_0.threshold_0)) & (((_S29 - u32(1)) < u32(30))))) & (((y_1 - u32(1)) < u32(30))))) & (((_S34 + _S29) < _S35)))) & (((_S36 + y_1) < _S37))))
        {
            var _S38 : u32 = thread_0 - u32(32);
            var _S39 : u32 = thread_0 + u32(32);
            if(((own_0 > (max(max(determinants_0[_S38 - u32(1)], determinants_0[_S38]), max(determinants_0[_S38 + u32(1)], determinants_0[thread_0 - u32(1)])))) & ((own_0 >= (max(max(determinants_0[_S39 + u32(1)], determinants_0[_S39]), max(determinants_0[_S39 - u32(1)], determinants_0[thread_0 + u32(1)])))))))
            {
                var _S40 : u32 = atomicAdd(&(maximum_count_0), u32(1));
                maxima_0[_S40] = thread_0;
            }
        }
        var x_1 : u32 = _S31 % u32(32);
        var y_2 : u32 = _S31 / u32(32);
        var own_1 : i32 = determinants_0[_S31];
        if((((((((((determinants_0[_S31]) > (entryPointParams_0.parameters_0.threshold_0)) & (((x_1 - u32(1)) < u32(30))))) & (((y_2 - u32(1)) < u32(30))))) & (((_S34 + x_1) < _S35)))) & (((_S36 + y_2) < _S37))))
        {
            var _S41 : u32 = _S31 - u32(32);
            var _S42 : u32 = _S31 + u32(32);
            if(((own_1 > (max(max(determinants_0[_S41 - u32(1)], determinants_0[_S41]), max(determinants_0[_S41 + u32(1)], determinants_0[_S31 - u32(1)])))) & ((own_1 >= (max(max(determinants_0[_S42 + u32(1)], determinants_0[_S42]), max(determinants_0[_S42 - u32(1)], determinants_0[_S31 + u32(1)])))))))
            {
                var _S43 : u32 = atomicAdd(&(maximum_count_0), u32(1));
                maxima_0[_S43] = _S31;
            }
        }
        var x_2 : u32 = _S32 % u32(32);
        var y_3 : u32 = _S32 / u32(32);
        var own_2 : i32 = determinants_0[_S32];
        if((((((((((determinants_0[_S32]) > (entryPointParams_0.parameters_0.threshold_0)) & (((x_2 - u32(1)) < u32(30))))) & (((y_3 - u32(1)) < u32(30))))) & (((_S34 + x_2) < _S35)))) & (((_S36 + y_3) < _S37))))
        {
            var _S44 : u32 = _S32 - u32(32);
            var _S45 : u32 = _S32 + u32(32);
            if(((own_2 > (max(max(determinants_0[_S44 - u32(1)], determinants_0[_S44]), max(determinants_0[_S44 + u32(1)], determinants_0[_S32 - u32(1)])))) & ((own_2 >= (max(max(determinants_0[_S45 + u32(1)], determinants_0[_S45]), max(determinants_0[_S45 - u32(1)], determinants_0[_S32 + u32(1)])))))))
            {
                var _S46 : u32 = atomicAdd(&(maximum_count_0), u32(1));
                maxima_0[_S46] = _S32;
            }
        }
        var x_3 : u32 = _S33 % u32(32);
        var y_4 : u32 = _S33 / u32(32);
        var own_3 : i32 = determinants_0[_S33];
        if((((((((((determinants_0[_S33]) > (entryPointParams_0.parameters_0.threshold_0)) & (((x_3 - u32(1)) < u32(30))))) & (((y_4 - u32(1)) < u32(30))))) & (((_S34 + x_3) < _S35)))) & (((_S36 + y_4) < _S37))))
        {
            var _S47 : u32 = _S33 - u32(32);
            var _S48 : u32 = _S33 + u32(32);
            if(((own_3 > (max(max(determinants_0[_S47 - u32(1)], determinants_0[_S47]), max(determinants_0[_S47 + u32(1)], determinants_0[_S33 - u32(1)])))) & ((own_3 >= (max(max(determinants_0[_S48 + u32(1)], determinants_0[_S48]), max(determinants_0[_S48 - u32(1)], determinants_0[_S33 + u32(1)])))))))
            {
                var _S49 : u32 = atomicAdd(&(maximum_count_0), u32(1));
                maxima_0[_S49] = _S33;
            }
        }
        workgroupBarrier();
        var _S50 : u32 = atomicLoad(&(maximum_count_0));
        if(thread_0 < _S50)
        {
            var cell_1 : vec2<u32> = corner_0 + vec2<u32>(maxima_0[thread_0] % u32(32), maxima_0[thread_0] / u32(32));
            if((((determinants_0[maxima_0[thread_0]]) > (Filter_determinant_0(Filter_x24init_0(_S27 - u32(1)), _S20, cell_1, determinants_0[maxima_0[thread_0]] - i32(1)))) & (((determinants_0[maxima_0[thread_0]]) >= (Filter_determinant_0(Filter_x24init_0(_S27 + u32(1)), _S20, cell_1, determinants_0[maxima_0[thread_0]]))))))
            {
                var slot_0 : u32 = atomicAdd(&(entryPointParams_counts_0[i32(1)]), u32(1));
                if(slot_0 < (entryPointParams_0.parameters_0.capacity_0))
                {
                    entryPointParams_peaks_0[slot_0] = vec4<u32>(cell_1, _S27, u32(0));
                }
            }
        }
        tile_0 = tile_0 + entryPointParams_0.parameters_0.groups_0;
    }
    return;
}

