struct SmoothParameters_std140_0
{
    @align(16) blocks_x_0 : i32,
    @align(4) blocks_y_0 : i32,
    @align(8) first_group_0 : u32,
    @align(4) top_0 : i32,
    @align(16) dual_decay_0 : i32,
    @align(4) dual_gain_0 : i32,
    @align(8) max_gradient_0 : i32,
    @align(4) primal_gain_0 : i32,
    @align(16) coupling_0 : i32,
};

struct EntryPointParams_std140_0
{
    @align(16) p_0 : SmoothParameters_std140_0,
};

@binding(0) @group(0) var<uniform> entryPointParams_0 : EntryPointParams_std140_0;
@binding(1) @group(0) var<storage, read> entryPointParams_state_0 : array<vec4<i32>>;

@binding(2) @group(0) var<storage, read> entryPointParams_fixed_0 : array<vec4<i32>>;

@binding(3) @group(0) var<storage, read_write> entryPointParams_next_0 : array<vec4<i32>>;

var<workgroup> first_columns_0 : array<vec4<i32>, i32(256)>;

var<workgroup> first_rows_0 : array<vec4<i32>, i32(256)>;

fn next_dual_0( p_1 : ptr<function, SmoothParameters_std140_0>,  dual_0 : vec4<i32>,  gradient_0 : vec4<i32>,  link_0 : vec4<i32>) -> vec4<i32>
{
    return clamp(((dual_0 * vec4<i32>((*p_1).dual_decay_0) + clamp(gradient_0, vec4<i32>(- (*p_1).max_gradient_0), vec4<i32>((*p_1).max_gradient_0)) * vec4<i32>((*p_1).dual_gain_0) + vec4<i32>(i32(8192))) >> (vec4<u32>(u32(14)))), (vec4<i32>(0) - link_0), link_0);
}

var<workgroup> last_duals_0 : array<vec4<i32>, i32(256)>;

@compute
@workgroup_size(256, 1, 1)
fn smooth_depths(@builtin(workgroup_id) group_0 : vec3<u32>, @builtin(local_invocation_index) thread_0 : u32)
{
    var groups_x_0 : u32 = u32(entryPointParams_0.p_0.blocks_x_0 + i32(12) - i32(1)) / u32(12);
    var index_0 : u32 = entryPointParams_0.p_0.first_group_0 + group_0.x;
    var own_0 : vec2<i32> = vec2<i32>(i32(thread_0 % u32(16)), i32(thread_0 / u32(16)));
    var _S1 : u32 = index_0 % groups_x_0;
    var _S2 : i32 = i32(_S1);
    var _S3 : u32 = index_0 / groups_x_0;
    var _S4 : vec2<i32> = vec2<i32>(i32(2));
    var block_0 : vec2<i32> = vec2<i32>(i32(12)) * vec2<i32>(_S2, i32(_S3)) + own_0 - _S4;
    var exists_0 : bool = (all((vec2<u32>(block_0) < vec2<u32>(vec2<i32>(entryPointParams_0.p_0.blocks_x_0, entryPointParams_0.p_0.blocks_y_0)))));
    var _S5 : i32 = i32(4) * entryPointParams_0.p_0.blocks_x_0 * entryPointParams_0.p_0.blocks_y_0;
    var _S6 : i32 = select(i32(0), i32(4) * block_0.y * entryPointParams_0.p_0.blocks_x_0 + block_0.x, exists_0);
    var _S7 : i32 = select(i32(0), i32(-1), exists_0);
    var depths_0 : array<vec4<i32>, i32(4)>;
    depths_0[i32(0)] = entryPointParams_state_0[_S6];
    var auxiliary_0 : array<vec4<i32>, i32(4)>;
    auxiliary_0[i32(0)] = entryPointParams_fixed_0[_S6];
    var links_0 : array<vec4<i32>, i32(4)>;
    var _S8 : i32 = _S5 + _S6;
    var _S9 : vec4<i32> = vec4<i32>(_S7);
    links_0[i32(0)] = (entryPointParams_fixed_0[_S8] & (_S9));
    var duals_0 : vec4<i32> = entryPointParams_state_0[_S8];
    var duals_x_0 : array<vec4<i32>, i32(4)>;
    var _S10 : vec4<u32> = vec4<u32>(u32(16));
    duals_x_0[i32(0)] = (((duals_0 << (_S10))) >> (_S10));
    var duals_y_0 : array<vec4<i32>, i32(4)>;
    duals_y_0[i32(0)] = (duals_0 >> (_S10));
    depths_0[i32(1)] = entryPointParams_state_0[_S6 + entryPointParams_0.p_0.blocks_x_0];
    auxiliary_0[i32(1)] = entryPointParams_fixed_0[_S6 + entryPointParams_0.p_0.blocks_x_0];
    links_0[i32(1)] = (entryPointParams_fixed_0[_S8 + entryPointParams_0.p_0.blocks_x_0] & (_S9));
    var duals_1 : vec4<i32> = entryPointParams_state_0[_S8 + entryPointParams_0.p_0.blocks_x_0];
    duals_x_0[i32(1)] = (((duals_1 << (_S10))) >> (_S10));
    duals_y_0[i32(1)] = (duals_1 >> (_S10));
    depths_0[i32(2)] = entryPointParams_state_0[_S6 + i32(2) * entryPointParams_0.p_0.blocks_x_0];
    auxiliary_0[i32(2)] = entryPointParams_fixed_0[_S6 + i32(2) * entryPointParams_0.p_0.blocks_x_0];
    links_0[i32(2)] = (entryPointParams_fixed_0[_S8 + i32(2) * entryPointParams_0.p_0.blocks_x_0] & (_S9));
    var duals_2 : vec4<i32> = entryPointParams_state_0[_S8 + i32(2) * entryPointParams_0.p_0.blocks_x_0];
    duals_x_0[i32(2)] = (((duals_2 << (_S10))) >> (_S10));
    duals_y_0[i32(2)] = (duals_2 >> (_S10));
    depths_0[i32(3)] = entryPointParams_state_0[_S6 + i32(3) * entryPointParams_0.p_0.blocks_x_0];
    auxiliary_0[i32(3)] = entryPointParams_fixed_0[_S6 + i32(3) * entryPointParams_0.p_0.blocks_x_0];
    links_0[i32(3)] = (entryPointParams_fixed_0[_S8 + i32(3) * entryPointParams_0.p_0.blocks_x_0] & (_S9));
    var duals_3 : vec4<i32> = entryPointParams_state_0[_S8 + i32(3) * entryPointParams_0.p_0.blocks_x_0];
    duals_x_0[i32(3)] = (((duals_3 << (_S10))) >> (_S10));
    duals_y_0[i32(3)] = (duals_3 >> (_S10));
    var iteration_0 : i32 = i32(0);
    for(;;)
    {
        if(iteration_0 < i32(8))
        {
        }
        else
        {
            break;
        }
        first_columns_0[thread_0] = vec4<i32>(depths_0[i32(0)].x, depths_0[i32(1)].x, depths_0[i32(2)].x, depths_0[i32(3)].x);
        first_rows_0[thread_0] = depths_0[i32(0)];
        workgroupBarrier();
        var _S11 : vec4<i32> = first_columns_0[(thread_0 + u32(1)) % u32(256)];
        var _S12 : vec4<i32> = first_rows_0[(thread_0 + u32(16)) % u32(256)];
        var _S13 : vec4<i32> = vec4<i32>(depths_0[i32(0)].yzw, _S11[i32(0)]) - depths_0[i32(0)];
        var _S14 : vec4<i32> = vec4<i32>(i32(65535));
        var _S15 : vec4<i32> = ((links_0[i32(0)]) & (_S14));
        var _S16 : SmoothParameters_std140_0 = entryPointParams_0.p_0;
        var _S17 : vec4<i32> = next_dual_0(&(_S16), duals_x_0[i32(0)], _S13, _S15);
        duals_x_0[i32(0)] = _S17;
        var _S18 : vec4<i32> = select(_S12, depths_0[min(i32(1), i32(3))], true) - depths_0[i32(0)];
        var _S19 : vec4<i32> = ((links_0[i32(0)]) >> (_S10));
        var _S20 : SmoothParameters_std140_0 = entryPointParams_0.p_0;
        var _S21 : vec4<i32> = next_dual_0(&(_S20), duals_y_0[i32(0)], _S18, _S19);
        duals_y_0[i32(0)] = _S21;
        var _S22 : vec4<i32> = vec4<i32>(depths_0[i32(1)].yzw, _S11[i32(1)]) - depths_0[i32(1)];
        var _S23 : vec4<i32> = ((links_0[i32(1)]) & (_S14));
        var _S24 : SmoothParameters_std140_0 = entryPointParams_0.p_0;
        var _S25 : vec4<i32> = next_dual_0(&(_S24), duals_x_0[i32(1)], _S22, _S23);
        duals_x_0[i32(1)] = _S25;
        var _S26 : vec4<i32> = select(_S12, depths_0[min(i32(2), i32(3))], true) - depths_0[i32(1)];
        var _S27 : vec4<i32> = ((links_0[i32(1)]) >> (_S10));
        var _S28 : SmoothParameters_std140_0 = entryPointParams_0.p_0;
        var _S29 : vec4<i32> = next_dual_0(&(_S28), duals_y_0[i32(1)], _S26, _S27);
        duals_y_0[i32(1)] = _S29;
        var _S30 : vec4<i32> = vec4<i32>(depths_0[i32(2)].yzw, _S11[i32(2)]) - depths_0[i32(2)];
        var _S31 : vec4<i32> = ((links_0[i32(2)]) & (_S14));
        var _S32 : SmoothParameters_std140_0 = entryPointParams_0.p_0;
        var _S33 : vec4<i32> = next_dual_0(&(_S32), duals_x_0[i32(2)], _S30, _S31);
        duals_x_0[i32(2)] = _S33;
        var _S34 : vec4<i32> = select(_S12, depths_0[min(i32(3), i32(3))], true) - depths_0[i32(2)];
        var _S35 : vec4<i32> = ((links_0[i32(2)]) >> (_S10));
        var _S36 : SmoothParameters_std140_0 = entryPointParams_0.p_0;
        var _S37 : vec4<i32> = next_dual_0(&(_S36), duals_y_0[i32(2)], _S34, _S35);
        duals_y_0[i32(2)] = _S37;
        var _S38 : vec4<i32> = vec4<i32>(depths_0[i32(3)].yzw, _S11[i32(3)]) - depths_0[i32(3)];
        var _S39 : vec4<i32> = ((links_0[i32(3)]) & (_S14));
        var _S40 : SmoothParameters_std140_0 = entryPointParams_0.p_0;
        var _S41 : vec4<i32> = next_dual_0(&(_S40), duals_x_0[i32(3)], _S38, _S39);
        duals_x_0[i32(3)] = _S41;
        var _S42 : vec4<i32> = select(_S12, depths_0[min(i32(4), i32(3))], false) - depths_0[i32(3)];
        var _S43 : vec4<i32> = ((links_0[i32(3)]) >> (_S10));
        var _S44 : SmoothParameters_std140_0 = entryPointParams_0.p_0;
        var _S45 : vec4<i32> = next_dual_0(&(_S44), duals_y_0[i32(3)], _S42, _S43);
        duals_y_0[i32(3)] = _S45;
        last_duals_0[thread_0] = (((vec4<i32>(_S17.w, _S25.w, _S33.w, _S41.w) & (_S14))) | (((_S45 << (_S10)))));
        workgroupBarrier();
        var _S46 : u32 = thread_0 + u32(256);
        var _S47 : vec4<i32> = ((((last_duals_0[(_S46 - u32(1)) % u32(256)]) << (_S10))) >> (_S10));
        var _S48 : vec4<i32> = ((last_duals_0[(_S46 - u32(16)) % u32(256)]) >> (_S10));
        var _S49 : vec4<i32> = vec4<i32>(i32(512));
        var _S50 : vec4<u32> = vec4<u32>(u32(10));
        var _S51 : vec4<i32> = vec4<i32>(i32(0));
        depths_0[i32(0)] = clamp(depths_0[i32(0)] + ((((_S17 - vec4<i32>(_S47[i32(0)], _S17.xyz) + _S21 - select(_S48, duals_y_0[max(i32(-1), i32(0))], false)) * vec4<i32>(entryPointParams_0.p_0.primal_gain_0) + (auxiliary_0[i32(0)] - depths_0[i32(0)]) * vec4<i32>(entryPointParams_0.p_0.coupling_0) + _S49) >> (_S50))), _S51, vec4<i32>(entryPointParams_0.p_0.top_0));
        depths_0[i32(1)] = clamp(depths_0[i32(1)] + ((((_S25 - vec4<i32>(_S47[i32(1)], _S25.xyz) + _S29 - select(_S48, duals_y_0[max(i32(0), i32(0))], true)) * vec4<i32>(entryPointParams_0.p_0.primal_gain_0) + (auxiliary_0[i32(1)] - depths_0[i32(1)]) * vec4<i32>(entryPointParams_0.p_0.coupling_0) + _S49) >> (_S50))), _S51, vec4<i32>(entryPointParams_0.p_0.top_0));
        depths_0[i32(2)] = clamp(depths_0[i32(2)] + ((((_S33 - vec4<i32>(_S47[i32(2)], _S33.xyz) + _S37 - select(_S48, duals_y_0[max(i32(1), i32(0))], true)) * vec4<i32>(entryPointParams_0.p_0.primal_gain_0) + (auxiliary_0[i32(2)] - depths_0[i32(2)]) * vec4<i32>(entryPointParams_0.p_0.coupling_0) + _S49) >> (_S50))), _S51, vec4<i32>(entryPointParams_0.p_0.top_0));
        depths_0[i32(3)] = clamp(depths_0[i32(3)] + ((((_S41 - vec4<i32>(_S47[i32(3)], _S41.xyz) + _S45 - select(_S48, duals_y_0[max(i32(2), i32(0))], true)) * vec4<i32>(entryPointParams_0.p_0.primal_gain_0) + (auxiliary_0[i32(3)] - depths_0[i32(3)]) * vec4<i32>(entryPointParams_0.p_0.coupling_0) + _S49) >> (_S50))), _S51, vec4<i32>(entryPointParams_0.p_0.top_0));
        iteration_0 = iteration_0 + i32(1);
    }
    var _S52 : bool;
    if(exists_0)
    {
        _S52 = (all((vec2<u32>(own_0 - _S4) < vec2<u32>(u32(12)))));
    }
    else
    {
        _S52 = false;
    }
    if(_S52)
    {
        entryPointParams_next_0[_S6] = depths_0[i32(0)];
        var _S53 : vec4<i32> = vec4<i32>(i32(65535));
        entryPointParams_next_0[_S8] = ((((duals_x_0[i32(0)]) & (_S53))) | ((((duals_y_0[i32(0)]) << (_S10)))));
        entryPointParams_next_0[_S6 + entryPointParams_0.p_0.blocks_x_0] = depths_0[i32(1)];
        entryPointParams_next_0[_S8 + entryPointParams_0.p_0.blocks_x_0] = ((((duals_x_0[i32(1)]) & (_S53))) | ((((duals_y_0[i32(1)]) << (_S10)))));
        entryPointParams_next_0[_S6 + i32(2) * entryPointParams_0.p_0.blocks_x_0] = depths_0[i32(2)];
        entryPointParams_next_0[_S8 + i32(2) * entryPointParams_0.p_0.blocks_x_0] = ((((duals_x_0[i32(2)]) & (_S53))) | ((((duals_y_0[i32(2)]) << (_S10)))));
        entryPointParams_next_0[_S6 + i32(3) * entryPointParams_0.p_0.blocks_x_0] = depths_0[i32(3)];
        entryPointParams_next_0[_S8 + i32(3) * entryPointParams_0.p_0.blocks_x_0] = ((((duals_x_0[i32(3)]) & (_S53))) | ((((duals_y_0[i32(3)]) << (_S10)))));
    }
    return;
}

