struct PatchParameters_std140_0
{
    @align(16) origin_x_0 : u32,
    @align(4) origin_y_0 : u32,
    @align(8) first_octave_0 : u32,
    @align(4) layers_0 : u32,
    @align(16) limit_0 : u32,
    @align(4) groups_0 : u32,
    @align(8) orientations_0 : u32,
    @align(4) root_0 : u32,
};

struct EntryPointParams_std140_0
{
    @align(16) parameters_0 : PatchParameters_std140_0,
};

@binding(0) @group(0) var<uniform> entryPointParams_0 : EntryPointParams_std140_0;
@binding(1) @group(0) var<storage, read> entryPointParams_octaves_0 : array<vec4<u32>>;

@binding(2) @group(0) var<storage, read> entryPointParams_levels_0 : array<u32>;

@binding(3) @group(0) var<storage, read> entryPointParams_tables_0 : array<u32>;

@binding(4) @group(0) var<storage, read> entryPointParams_point_count_0 : array<u32>;

@binding(5) @group(0) var<storage, read> entryPointParams_points_0 : array<vec4<u32>>;

@binding(6) @group(0) var<storage, read_write> entryPointParams_orientations_0 : array<u32>;

@binding(7) @group(0) var<storage, read_write> entryPointParams_run_totals_0 : array<atomic<u32>>;

fn firstbithigh_0( value_0 : u32) -> u32
{
    var _S1 : u32 = firstLeadingBit(value_0);
    return _S1;
}

fn octave_of_0( feature_0 : vec4<u32>) -> u32
{
    return ((feature_0.w) >> (u32(27)));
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
    var _S2 : Octave_0;
    _S2.start_0 = start_1;
    _S2.plane_0 = plane_1;
    _S2.stride_0 = stride_1;
    _S2.width_0 = width_1;
    _S2.height_0 = height_1;
    _S2.first_tile_0 = first_tile_1;
    _S2.tiles_x_0 = tiles_x_1;
    _S2.number_0 = number_1;
    return _S2;
}

fn scale_of_0( feature_1 : vec4<u32>) -> u32
{
    return ((((feature_1.w) >> (u32(16)))) & (u32(2047)));
}

fn Octave_row_0( this_0 : Octave_0,  level_0 : u32,  y_0 : u32) -> u32
{
    return this_0.start_0 + level_0 * this_0.plane_0 + y_0 * this_0.stride_0;
}

var<workgroup> samples_0 : array<i32, i32(256)>;

var<workgroup> histogram_0 : array<atomic<u32>, i32(36)>;

var<workgroup> largest_0 : atomic<u32>;

var<workgroup> peak_count_0 : atomic<u32>;

fn vote_0( dx_0 : i32,  dy_0 : i32,  weight_0 : u32)
{
    var _S3 : i32 = abs(dx_0);
    var _S4 : i32 = abs(dy_0);
    var larger_0 : u32 = u32(max(_S3, _S4));
    var ratio_0 : u32 = ((u32(min(_S3, _S4)) << (u32(8)))) / max(larger_0, u32(1));
    var direction_0 : u32 = ((ratio_0 * (u32(397312) - u32(400) * ratio_0)) >> (u32(16)));
    var direction_1 : u32 = select(direction_0, u32(2304) - direction_0, _S4 > _S3);
    var direction_2 : u32 = select(direction_1, u32(4608) - direction_1, dx_0 < i32(0));
    var direction_3 : u32 = select(direction_2, u32(9216) - direction_2, dy_0 < i32(0));
    var square_0 : u32 = ratio_0 * ratio_0;
    var votes_0 : u32 = (((((larger_0 * (u32(4096) + (((square_0 * (u32(2011) - (((square_0 * u32(315)) >> (u32(16)))))) >> (u32(16)))))) >> (u32(12)))) * weight_0) >> (u32(6)));
    var next_0 : u32 = ((votes_0 * ((direction_3 & (u32(255))))) >> (u32(8)));
    var _S5 : u32 = (direction_3 >> (u32(8)));
    var _S6 : u32 = atomicAdd(&(histogram_0[_S5 % u32(36)]), votes_0 - next_0);
    var _S7 : u32 = atomicAdd(&(histogram_0[(_S5 + u32(1)) % u32(36)]), next_0);
    return;
}

var<workgroup> smooth_0 : array<u32, i32(36)>;

fn top_bit_0( value_1 : u32) -> u32
{
    return firstbithigh_0(value_1);
}

var<workgroup> peaks_0 : array<u32, i32(18)>;

struct Patch_0
{
     centre_0 : vec2<i32>,
     last_0 : vec2<i32>,
     first_pixel_0 : u32,
     stride_2 : u32,
};

fn octave_at_0( _S8 : u32) -> Octave_0
{
    var _S9 : u32 = u32(2) * _S8;
    var first_0 : vec4<u32> = entryPointParams_octaves_0[_S9];
    var second_0 : vec4<u32> = entryPointParams_octaves_0[_S9 + u32(1)];
    return Octave_x24init_0(first_0.x, first_0.y, first_0.z, first_0.w, second_0.x, second_0.y, second_0.z, second_0.w);
}

fn patch_for_0( _S10 : ptr<function, PatchParameters_std140_0>,  _S11 : vec4<u32>) -> Patch_0
{
    var _S12 : Octave_0 = octave_at_0(octave_of_0(_S11) - (*_S10).first_octave_0);
    var level_1 : u32 = clamp((scale_of_0(_S11) + u32(64)) / u32(128), u32(1), (*_S10).layers_0);
    var patch_0 : Patch_0;
    patch_0.centre_0 = vec2<i32>(_S11.zy - ((vec2<u32>((*_S10).origin_x_0, (*_S10).origin_y_0) << (vec2<u32>(u32(8)))))) + vec2<i32>(i32(1));
    patch_0.last_0 = vec2<i32>((vec2<u32>(_S12.width_0 - u32(1), _S12.height_0 - u32(1)) << (vec2<u32>(u32(7)))));
    patch_0.first_pixel_0 = u32(2) * Octave_row_0(_S12, level_1, u32(0));
    patch_0.stride_2 = u32(2) * _S12.stride_0;
    return patch_0;
}

fn load_half_0( _S13 : u32) -> u32
{
    return (((entryPointParams_levels_0[(_S13 >> (u32(1)))] >> ((((_S13 & (u32(1)))) * u32(16))))) & (u32(65535)));
}

fn Patch_sample_0( _S14 : Patch_0,  _S15 : vec2<i32>,  _S16 : vec2<i32>) -> i32
{
    var _S17 : i32 = _S16.x;
    var _S18 : i32 = _S15.x;
    var _S19 : i32 = _S16.y;
    var _S20 : i32 = _S15.y;
    var _S21 : vec2<u32> = vec2<u32>(clamp(((((vec2<i32>(_S17 * _S18 - _S19 * _S20, _S17 * _S20 + _S19 * _S18) >> (vec2<u32>(u32(6))))) + _S14.centre_0) >> (vec2<u32>(u32(1)))), vec2<i32>(i32(0)), _S14.last_0));
    var fraction_0 : vec2<u32> = (_S21 & (vec2<u32>(u32(127))));
    var upper_0 : u32 = _S14.first_pixel_0 + (((_S21.y) >> (u32(7)))) * _S14.stride_2 + (((_S21.x) >> (u32(7))));
    var _S22 : u32 = fraction_0.y;
    var lower_0 : u32 = upper_0 + select(u32(0), _S14.stride_2, _S22 != u32(0));
    var _S23 : u32 = fraction_0.x;
    var _S24 : u32 = min(_S23, u32(1));
    var _S25 : u32 = u32(128) - _S23;
    return i32((((load_half_0(upper_0) * _S25 + load_half_0(upper_0 + _S24) * _S23) * (u32(128) - _S22) + (load_half_0(lower_0) * _S25 + load_half_0(lower_0 + _S24) * _S23) * _S22) >> (u32(16))));
}

@compute
@workgroup_size(64, 1, 1)
fn orient(@builtin(workgroup_id) group_0 : vec3<u32>, @builtin(local_invocation_index) thread_0 : u32)
{
    var _S26 : u32 = min(entryPointParams_point_count_0[i32(0)], entryPointParams_0.parameters_0.limit_0);
    var _S27 : u32 = thread_0 % u32(16);
    var index_0 : u32 = group_0.x;
    for(;;)
    {
        if(index_0 < _S26)
        {
        }
        else
        {
            break;
        }
        var point_0 : vec4<u32> = entryPointParams_points_0[index_0];
        var _S28 : PatchParameters_std140_0 = entryPointParams_0.parameters_0;
        var _S29 : Patch_0 = patch_for_0(&(_S28), point_0);
        var _S30 : vec2<i32> = vec2<i32>((i32(entryPointParams_tables_0[u32(4433) + scale_of_0(point_0)] * u32(5)) >> (u32(2))), i32(0));
        var _S31 : vec2<i32> = vec2<i32>(i32(2));
        var _S32 : vec2<i32> = vec2<i32>(i32(15));
        samples_0[thread_0] = Patch_sample_0(_S29, _S30, _S31 * vec2<i32>(vec2<u32>(_S27, thread_0 / u32(16))) - _S32);
        var _S33 : u32 = u32(64) + thread_0;
        samples_0[_S33] = Patch_sample_0(_S29, _S30, _S31 * vec2<i32>(vec2<u32>(_S27, _S33 / u32(16))) - _S32);
        var _S34 : u32 = u32(128) + thread_0;
        samples_0[_S34] = Patch_sample_0(_S29, _S30, _S31 * vec2<i32>(vec2<u32>(_S27, _S34 / u32(16))) - _S32);
        var _S35 : u32 = u32(192) + thread_0;
        samples_0[_S35] = Patch_sample_0(_S29, _S30, _S31 * vec2<i32>(vec2<u32>(_S27, _S35 / u32(16))) - _S32);
        var _S36 : bool = thread_0 < u32(36);
        if(_S36)
        {
            atomicStore(&(histogram_0[thread_0]), u32(0));
        }
        workgroupBarrier();
        var _S37 : bool = thread_0 == u32(0);
        if(_S37)
        {
            atomicStore(&(largest_0), u32(0));
            atomicStore(&(peak_count_0), u32(0));
        }
        var _S38 : bool = _S27 < u32(15);
        if((_S38 & ((thread_0 < u32(240)))))
        {
            var _S39 : u32 = thread_0 + u32(16);
            var falling_0 : i32 = samples_0[_S39 + u32(1)] - samples_0[thread_0];
            var rising_0 : i32 = samples_0[thread_0 + u32(1)] - samples_0[_S39];
            vote_0(falling_0 + rising_0, falling_0 - rising_0, entryPointParams_tables_0[u32(4353) + _S27] * entryPointParams_tables_0[u32(4353) + thread_0 / u32(16)]);
        }
        if((_S38 & ((_S33 < u32(240)))))
        {
            var _S40 : u32 = _S33 + u32(16);
            var falling_1 : i32 = samples_0[_S40 + u32(1)] - samples_0[_S33];
            var rising_1 : i32 = samples_0[_S33 + u32(1)] - samples_0[_S40];
            vote_0(falling_1 + rising_1, falling_1 - rising_1, entryPointParams_tables_0[u32(4353) + _S27] * entryPointParams_tables_0[u32(4353) + _S33 / u32(16)]);
        }
        if((_S38 & ((_S34 < u32(240)))))
        {
            var _S41 : u32 = _S34 + u32(16);
            var falling_2 : i32 = samples_0[_S41 + u32(1)] - samples_0[_S34];
            var rising_2 : i32 = samples_0[_S34 + u32(1)] - samples_0[_S41];
            vote_0(falling_2 + rising_2, falling_2 - rising_2, entryPointParams_tables_0[u32(4353) + _S27] * entryPointParams_tables_0[u32(4353) + _S34 / u32(16)]);
        }
        if((_S38 & ((_S35 < u32(240)))))
        {
            var _S42 : u32 = _S35 + u32(16);
            var falling_3 : i32 = samples_0[_S42 + u32(1)] - samples_0[_S35];
            var rising_3 : i32 = samples_0[_S35 + u32(1)] - samples_0[_S42];
            vote_0(falling_3 + rising_3, falling_3 - rising_3, entryPointParams_tables_0[u32(4353) + _S27] * entryPointParams_tables_0[u32(4353) + _S35 / u32(16)]);
        }
        workgroupBarrier();
        var _S43 : u32 = thread_0 + u32(36);
        var left_0 : u32 = (_S43 - u32(1)) % u32(36);
        var right_0 : u32 = (thread_0 + u32(1)) % u32(36);
        if(_S36)
        {
            var _S44 : u32 = atomicLoad(&(histogram_0[thread_0]));
            var _S45 : u32 = u32(6) * _S44;
            var _S46 : u32 = atomicLoad(&(histogram_0[left_0]));
            var _S47 : u32 = atomicLoad(&(histogram_0[right_0]));
            var _S48 : u32 = _S45 + u32(4) * (_S46 + _S47);
            var _S49 : u32 = atomicLoad(&(histogram_0[(_S43 - u32(2)) % u32(36)]));
            var _S50 : u32 = _S48 + _S49;
            var _S51 : u32 = atomicLoad(&(histogram_0[(thread_0 + u32(2)) % u32(36)]));
            var height_2 : u32 = _S50 + _S51;
            smooth_0[thread_0] = height_2;
            var _S52 : u32 = atomicMax(&(largest_0), height_2);
        }
        workgroupBarrier();
        var key_0 : u32;
        var angle_0 : u32;
        if(_S36)
        {
            var _S53 : u32 = atomicLoad(&(largest_0));
            var excess_0 : u32 = max(top_bit_0((_S53 | (u32(1)))), u32(19)) - u32(19);
            var before_0 : i32 = i32(((smooth_0[left_0]) >> (excess_0)));
            var centre_1 : i32 = i32(((smooth_0[thread_0]) >> (excess_0)));
            var after_0 : i32 = i32(((smooth_0[right_0]) >> (excess_0)));
            var _S54 : bool = ((centre_1 > before_0) & ((centre_1 >= after_0)));
            var _S55 : u32 = u32(centre_1);
            var _S56 : u32 = u32(5) * _S55;
            var _S57 : u32 = atomicLoad(&(largest_0));
            if((_S54 & ((_S56 >= (u32(4) * ((_S57 >> (excess_0))))))))
            {
                var shift_0 : u32 = u32(i32(128) * abs(after_0 - before_0)) / u32(i32(2) * centre_1 - before_0 - after_0);
                var _S58 : u32 = ((_S43 * u32(256) + select(shift_0, u32(0) - shift_0, after_0 < before_0)) * u32(4) + u32(4)) / u32(9) % u32(4096);
                var key_1 : u32 = _S55 * u32(64) + u32(63) - thread_0;
                var _S59 : u32 = atomicAdd(&(peak_count_0), u32(1));
                peaks_0[_S59] = key_1;
                key_0 = key_1;
                angle_0 = _S58;
            }
            else
            {
                key_0 = u32(0);
                angle_0 = u32(0);
            }
        }
        else
        {
            key_0 = u32(0);
            angle_0 = u32(0);
        }
        workgroupBarrier();
        var found_0 : u32 = atomicLoad(&(peak_count_0));
        if(key_0 != u32(0))
        {
            var i_0 : u32 = u32(0);
            var rank_0 : u32 = u32(0);
            for(;;)
            {
                if(i_0 < found_0)
                {
                }
                else
                {
                    break;
                }
                var rank_1 : u32 = rank_0 + u32((peaks_0[i_0]) > key_0);
                i_0 = i_0 + u32(1);
                rank_0 = rank_1;
            }
            if(rank_0 < (entryPointParams_0.parameters_0.orientations_0))
            {
                entryPointParams_orientations_0[u32(5) * index_0 + u32(1) + rank_0] = angle_0;
            }
        }
        if(_S37)
        {
            if(found_0 == u32(0))
            {
                entryPointParams_orientations_0[u32(5) * index_0 + u32(1)] = u32(0);
            }
            entryPointParams_orientations_0[u32(5) * index_0] = clamp(found_0, u32(1), entryPointParams_0.parameters_0.orientations_0);
            var _S60 : u32 = atomicAdd(&(entryPointParams_run_totals_0[index_0 / u32(256)]), clamp(found_0, u32(1), entryPointParams_0.parameters_0.orientations_0));
        }
        index_0 = index_0 + entryPointParams_0.parameters_0.groups_0;
    }
    return;
}

