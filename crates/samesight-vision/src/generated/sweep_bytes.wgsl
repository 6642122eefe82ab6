struct SweepParameters_std140_0
{
    @align(16) count_0 : u32,
    @align(4) train_count_0 : u32,
    @align(8) chunks_0 : u32,
    @align(4) subsets_0 : u32,
    @align(16) parts_0 : u32,
    @align(4) listing_0 : u32,
    @align(8) capacity_0 : u32,
    @align(4) shape_0 : u32,
    @align(16) reversed_0 : u32,
    @align(4) filter_queries_0 : u32,
    @align(8) filter_rows_0 : u32,
    @align(4) tolerance_0 : u32,
};

struct EntryPointParams_std140_0
{
    @align(16) parameters_0 : SweepParameters_std140_0,
};

@binding(0) @group(0) var<uniform> entryPointParams_0 : EntryPointParams_std140_0;
@binding(1) @group(0) var<storage, read> entryPointParams_queries_0 : array<vec4<u32>>;

@binding(2) @group(0) var<storage, read> entryPointParams_train_0 : array<vec4<u32>>;

@binding(3) @group(0) var<storage, read> entryPointParams_states_0 : array<vec4<u32>>;

@binding(4) @group(0) var<storage, read> entryPointParams_filter_0 : array<i32>;

@binding(5) @group(0) var<storage, read_write> entryPointParams_minima_0 : array<vec2<u32>>;

@binding(6) @group(0) var<storage, read_write> entryPointParams_count_0 : array<atomic<u32>>;

@binding(7) @group(0) var<storage, read_write> entryPointParams_output_0 : array<vec4<u32>>;

fn dot4_0( a_0 : u32,  b_0 : u32,  sum_0 : u32) -> u32
{
    return ((dot4U8Packed((a_0), (b_0)) + (sum_0)));
}

fn dot16_0( a_1 : vec4<u32>,  b_1 : vec4<u32>,  sum_1 : u32) -> u32
{
    return dot4_0(a_1.w, b_1.w, dot4_0(a_1.z, b_1.z, dot4_0(a_1.y, b_1.y, dot4_0(a_1.x, b_1.x, sum_1))));
}

fn add_0( sum_2 : u32,  a_2 : vec4<u32>,  b_2 : vec4<u32>) -> u32
{
    return dot16_0(a_2, b_2, sum_2);
}

var<workgroup> staged_0 : array<vec4<u32>, i32(256)>;

fn precedes_0( a_3 : vec2<u32>,  b_3 : vec2<u32>) -> bool
{
    var _S1 : u32 = a_3.x;
    var _S2 : u32 = b_3.x;
    return ((_S1 < _S2) | ((((_S1 == _S2) & (((a_3.y) < (b_3.y)))))));
}

var<workgroup> nearest_0 : array<vec2<u32>, i32(1024)>;

fn allows_0( _S3 : ptr<function, SweepParameters_std140_0>,  _S4 : u32,  _S5 : u32) -> bool
{
    var _S6 : u32 = (*_S3).shape_0;
    if(((*_S3).shape_0) == u32(0))
    {
        return true;
    }
    var _S7 : bool = ((*_S3).reversed_0) == u32(0);
    var query_0 : u32 = select(_S5, _S4, _S7);
    var train_0 : u32 = select(_S4, _S5, _S7);
    var _S8 : u32 = (*_S3).filter_queries_0;
    var _S9 : u32 = (*_S3).filter_rows_0;
    if(_S6 == u32(1))
    {
        return ((((u32(entryPointParams_filter_0[query_0 * ((_S9 + u32(31)) / u32(32)) + train_0 / u32(32)]) >> ((train_0 % u32(32))))) & (u32(1)))) != u32(0);
    }
    var a_4 : i32 = entryPointParams_filter_0[query_0];
    var b_4 : i32 = entryPointParams_filter_0[_S8 + query_0];
    var _S10 : u32 = u32(3) * _S8;
    var x_0 : i32 = entryPointParams_filter_0[_S10 + train_0];
    var y_0 : i32 = entryPointParams_filter_0[_S10 + _S9 + train_0];
    if(_S6 == u32(2))
    {
        var dx_0 : u32 = u32(min(abs(a_4 - x_0), i32(32767)));
        var dy_0 : u32 = u32(min(abs(b_4 - y_0), i32(32767)));
        return (dx_0 * dx_0 + dy_0 * dy_0) <= ((*_S3).tolerance_0);
    }
    return u32(abs(a_4 * x_0 + b_4 * y_0 + entryPointParams_filter_0[u32(2) * _S8 + query_0])) <= ((*_S3).tolerance_0);
}

fn sweep_0( _S11 : ptr<function, SweepParameters_std140_0>,  _S12 : u32,  _S13 : u32)
{
    var _S14 : u32 = (*_S11).subsets_0;
    var last_slot_0 : u32 = (*_S11).count_0 - u32(1);
    var _S15 : u32 = (*_S11).parts_0;
    var part_0 : u32 = _S12 % (*_S11).parts_0;
    var _S16 : u32 = _S12 / _S15;
    var _S17 : u32 = _S16 % _S14;
    var _S18 : u32 = _S12 / _S15;
    var block_0 : u32 = _S18 / _S14;
    var _S19 : u32 = (*_S11).train_count_0;
    var _S20 : u32 = _S14 * u32(64);
    var _S21 : u32 = ((*_S11).train_count_0 + _S20 - u32(1)) / _S20;
    var _S22 : u32 = block_0 * u32(64);
    var _S23 : u32 = _S22 + _S13 / u32(16) * u32(4);
    var _S24 : u32 = _S13 % u32(16);
    var state_0 : vec4<u32> = entryPointParams_states_0[min(_S23, last_slot_0)];
    var query_rows_0 : array<u32, i32(4)>;
    query_rows_0[u32(0)] = state_0.x;
    var bounds_0 : array<vec2<u32>, i32(4)>;
    bounds_0[u32(0)] = state_0.yz;
    var _S25 : u32 = (*_S11).listing_0;
    var _S26 : bool = ((*_S11).listing_0) == u32(0);
    if(_S26)
    {
        bounds_0[u32(0)] = vec2<u32>(u32(4294967295));
    }
    var _S27 : u32 = _S23 + u32(1);
    var state_1 : vec4<u32> = entryPointParams_states_0[min(_S27, last_slot_0)];
    query_rows_0[u32(1)] = state_1.x;
    bounds_0[u32(1)] = state_1.yz;
    if(_S26)
    {
        bounds_0[u32(1)] = vec2<u32>(u32(4294967295));
    }
    var _S28 : u32 = _S23 + u32(2);
    var state_2 : vec4<u32> = entryPointParams_states_0[min(_S28, last_slot_0)];
    query_rows_0[u32(2)] = state_2.x;
    bounds_0[u32(2)] = state_2.yz;
    if(_S26)
    {
        bounds_0[u32(2)] = vec2<u32>(u32(4294967295));
    }
    var _S29 : u32 = _S23 + u32(3);
    var state_3 : vec4<u32> = entryPointParams_states_0[min(_S29, last_slot_0)];
    query_rows_0[u32(3)] = state_3.x;
    bounds_0[u32(3)] = state_3.yz;
    if(_S26)
    {
        bounds_0[u32(3)] = vec2<u32>(u32(4294967295));
    }
    var _S30 : u32 = entryPointParams_states_0[min(_S22 + _S13 / u32(2) % u32(64), last_slot_0)].x;
    var tile_0 : u32 = part_0;
    for(;;)
    {
        if(tile_0 < _S21)
        {
        }
        else
        {
            break;
        }
        var _S31 : u32 = tile_0 * u32(64);
        var _S32 : u32 = min(_S17 + _S14 * (_S31 + _S13 / u32(2) % u32(64)), _S19 - u32(1));
        var sums_0 : array<array<u32, i32(4)>, i32(4)>;
        var lengths_0 : array<array<u32, i32(4)>, i32(2)>;
        sums_0[u32(0)][u32(0)] = u32(0);
        sums_0[u32(0)][u32(1)] = u32(0);
        sums_0[u32(0)][u32(2)] = u32(0);
        sums_0[u32(0)][u32(3)] = u32(0);
        sums_0[u32(1)][u32(0)] = u32(0);
        sums_0[u32(1)][u32(1)] = u32(0);
        sums_0[u32(1)][u32(2)] = u32(0);
        sums_0[u32(1)][u32(3)] = u32(0);
        sums_0[u32(2)][u32(0)] = u32(0);
        sums_0[u32(2)][u32(1)] = u32(0);
        sums_0[u32(2)][u32(2)] = u32(0);
        sums_0[u32(2)][u32(3)] = u32(0);
        sums_0[u32(3)][u32(0)] = u32(0);
        sums_0[u32(3)][u32(1)] = u32(0);
        sums_0[u32(3)][u32(2)] = u32(0);
        sums_0[u32(3)][u32(3)] = u32(0);
        lengths_0[u32(0)][u32(0)] = u32(0);
        lengths_0[u32(0)][u32(1)] = u32(0);
        lengths_0[u32(0)][u32(2)] = u32(0);
        lengths_0[u32(0)][u32(3)] = u32(0);
        lengths_0[u32(1)][u32(0)] = u32(0);
        lengths_0[u32(1)][u32(1)] = u32(0);
        lengths_0[u32(1)][u32(2)] = u32(0);
        lengths_0[u32(1)][u32(3)] = u32(0);
        var chunk_0 : u32 = u32(0);
        for(;;)
        {
            var _S33 : u32 = (*_S11).chunks_0;
            if(chunk_0 < ((*_S11).chunks_0))
            {
            }
            else
            {
                break;
            }
            var fetched_0 : vec4<u32>;
            if(_S13 < u32(128))
            {
                fetched_0 = entryPointParams_queries_0[_S30 * _S33 + chunk_0 + _S13 % u32(2)];
            }
            else
            {
                fetched_0 = entryPointParams_train_0[_S32 * _S33 + chunk_0 + _S13 % u32(2)];
            }
            workgroupBarrier();
            staged_0[_S13 / u32(128) * u32(2) * u32(64) + _S13 % u32(2) * u32(64) + _S13 / u32(2) % u32(64)] = fetched_0;
            workgroupBarrier();
            var a_5 : array<vec4<u32>, i32(4)>;
            a_5[u32(0)] = staged_0[_S13 / u32(16) * u32(4)];
            var b_5 : array<vec4<u32>, i32(4)>;
            b_5[u32(0)] = staged_0[u32(128) + _S24];
            lengths_0[i32(0)][u32(0)] = dot16_0(staged_0[_S13 / u32(16) * u32(4)], staged_0[_S13 / u32(16) * u32(4)], lengths_0[i32(0)][u32(0)]);
            lengths_0[i32(1)][u32(0)] = dot16_0(staged_0[u32(128) + _S24], staged_0[u32(128) + _S24], lengths_0[i32(1)][u32(0)]);
            a_5[u32(1)] = staged_0[_S13 / u32(16) * u32(4) + u32(1)];
            b_5[u32(1)] = staged_0[u32(144) + _S24];
            lengths_0[i32(0)][u32(1)] = dot16_0(staged_0[_S13 / u32(16) * u32(4) + u32(1)], staged_0[_S13 / u32(16) * u32(4) + u32(1)], lengths_0[i32(0)][u32(1)]);
            lengths_0[i32(1)][u32(1)] = dot16_0(staged_0[u32(144) + _S24], staged_0[u32(144) + _S24], lengths_0[i32(1)][u32(1)]);
            a_5[u32(2)] = staged_0[_S13 / u32(16) * u32(4) + u32(2)];
            b_5[u32(2)] = staged_0[u32(160) + _S24];
            lengths_0[i32(0)][u32(2)] = dot16_0(staged_0[_S13 / u32(16) * u32(4) + u32(2)], staged_0[_S13 / u32(16) * u32(4) + u32(2)], lengths_0[i32(0)][u32(2)]);
            lengths_0[i32(1)][u32(2)] = dot16_0(staged_0[u32(160) + _S24], staged_0[u32(160) + _S24], lengths_0[i32(1)][u32(2)]);
            a_5[u32(3)] = staged_0[_S13 / u32(16) * u32(4) + u32(3)];
            b_5[u32(3)] = staged_0[u32(176) + _S24];
            lengths_0[i32(0)][u32(3)] = dot16_0(staged_0[_S13 / u32(16) * u32(4) + u32(3)], staged_0[_S13 / u32(16) * u32(4) + u32(3)], lengths_0[i32(0)][u32(3)]);
            lengths_0[i32(1)][u32(3)] = dot16_0(staged_0[u32(176) + _S24], staged_0[u32(176) + _S24], lengths_0[i32(1)][u32(3)]);
            sums_0[u32(0)][u32(0)] = add_0(sums_0[u32(0)][u32(0)], staged_0[_S13 / u32(16) * u32(4)], staged_0[u32(128) + _S24]);
            sums_0[u32(0)][u32(1)] = add_0(sums_0[u32(0)][u32(1)], staged_0[_S13 / u32(16) * u32(4)], staged_0[u32(144) + _S24]);
            sums_0[u32(0)][u32(2)] = add_0(sums_0[u32(0)][u32(2)], staged_0[_S13 / u32(16) * u32(4)], staged_0[u32(160) + _S24]);
            sums_0[u32(0)][u32(3)] = add_0(sums_0[u32(0)][u32(3)], staged_0[_S13 / u32(16) * u32(4)], staged_0[u32(176) + _S24]);
            sums_0[u32(1)][u32(0)] = add_0(sums_0[u32(1)][u32(0)], staged_0[_S13 / u32(16) * u32(4) + u32(1)], staged_0[u32(128) + _S24]);
            sums_0[u32(1)][u32(1)] = add_0(sums_0[u32(1)][u32(1)], staged_0[_S13 / u32(16) * u32(4) + u32(1)], staged_0[u32(144) + _S24]);
            sums_0[u32(1)][u32(2)] = add_0(sums_0[u32(1)][u32(2)], staged_0[_S13 / u32(16) * u32(4) + u32(1)], staged_0[u32(160) + _S24]);
            sums_0[u32(1)][u32(3)] = add_0(sums_0[u32(1)][u32(3)], staged_0[_S13 / u32(16) * u32(4) + u32(1)], staged_0[u32(176) + _S24]);
            sums_0[u32(2)][u32(0)] = add_0(sums_0[u32(2)][u32(0)], staged_0[_S13 / u32(16) * u32(4) + u32(2)], staged_0[u32(128) + _S24]);
            sums_0[u32(2)][u32(1)] = add_0(sums_0[u32(2)][u32(1)], staged_0[_S13 / u32(16) * u32(4) + u32(2)], staged_0[u32(144) + _S24]);
            sums_0[u32(2)][u32(2)] = add_0(sums_0[u32(2)][u32(2)], staged_0[_S13 / u32(16) * u32(4) + u32(2)], staged_0[u32(160) + _S24]);
            sums_0[u32(2)][u32(3)] = add_0(sums_0[u32(2)][u32(3)], staged_0[_S13 / u32(16) * u32(4) + u32(2)], staged_0[u32(176) + _S24]);
            sums_0[u32(3)][u32(0)] = add_0(sums_0[u32(3)][u32(0)], staged_0[_S13 / u32(16) * u32(4) + u32(3)], staged_0[u32(128) + _S24]);
            sums_0[u32(3)][u32(1)] = add_0(sums_0[u32(3)][u32(1)], staged_0[_S13 / u32(16) * u32(4) + u32(3)], staged_0[u32(144) + _S24]);
            sums_0[u32(3)][u32(2)] = add_0(sums_0[u32(3)][u32(2)], staged_0[_S13 / u32(16) * u32(4) + u32(3)], staged_0[u32(160) + _S24]);
            sums_0[u32(3)][u32(3)] = add_0(sums_0[u32(3)][u32(3)], staged_0[_S13 / u32(16) * u32(4) + u32(3)], staged_0[u32(176) + _S24]);
            var a_6 : array<vec4<u32>, i32(4)>;
            a_6[u32(0)] = staged_0[u32(64) + _S13 / u32(16) * u32(4)];
            var b_6 : array<vec4<u32>, i32(4)>;
            b_6[u32(0)] = staged_0[u32(192) + _S24];
            lengths_0[i32(0)][u32(0)] = dot16_0(staged_0[u32(64) + _S13 / u32(16) * u32(4)], staged_0[u32(64) + _S13 / u32(16) * u32(4)], lengths_0[i32(0)][u32(0)]);
            lengths_0[i32(1)][u32(0)] = dot16_0(staged_0[u32(192) + _S24], staged_0[u32(192) + _S24], lengths_0[i32(1)][u32(0)]);
            a_6[u32(1)] = staged_0[u32(64) + _S13 / u32(16) * u32(4) + u32(1)];
            b_6[u32(1)] = staged_0[u32(208) + _S24];
            lengths_0[i32(0)][u32(1)] = dot16_0(staged_0[u32(64) + _S13 / u32(16) * u32(4) + u32(1)], staged_0[u32(64) + _S13 / u32(16) * u32(4) + u32(1)], lengths_0[i32(0)][u32(1)]);
            lengths_0[i32(1)][u32(1)] = dot16_0(staged_0[u32(208) + _S24], staged_0[u32(208) + _S24], lengths_0[i32(1)][u32(1)]);
            a_6[u32(2)] = staged_0[u32(64) + _S13 / u32(16) * u32(4) + u32(2)];
            b_6[u32(2)] = staged_0[u32(224) + _S24];
            lengths_0[i32(0)][u32(2)] = dot16_0(staged_0[u32(64) + _S13 / u32(16) * u32(4) + u32(2)], staged_0[u32(64) + _S13 / u32(16) * u32(4) + u32(2)], lengths_0[i32(0)][u32(2)]);
            lengths_0[i32(1)][u32(2)] = dot16_0(staged_0[u32(224) + _S24], staged_0[u32(224) + _S24], lengths_0[i32(1)][u32(2)]);
            a_6[u32(3)] = staged_0[u32(64) + _S13 / u32(16) * u32(4) + u32(3)];
            b_6[u32(3)] = staged_0[u32(240) + _S24];
            lengths_0[i32(0)][u32(3)] = dot16_0(staged_0[u32(64) + _S13 / u32(16) * u32(4) + u32(3)], staged_0[u32(64) + _S13 / u32(16) * u32(4) + u32(3)], lengths_0[i32(0)][u32(3)]);
            lengths_0[i32(1)][u32(3)] = dot16_0(staged_0[u32(240) + _S24], staged_0[u32(240) + _S24], lengths_0[i32(1)][u32(3)]);
            sums_0[u32(0)][u32(0)] = add_0(sums_0[u32(0)][u32(0)], staged_0[u32(64) + _S13 / u32(16) * u32(4)], staged_0[u32(192) + _S24]);
            sums_0[u32(0)][u32(1)] = add_0(sums_0[u32(0)][u32(1)], staged_0[u32(64) + _S13 / u32(16) * u32(4)], staged_0[u32(208) + _S24]);
            sums_0[u32(0)][u32(2)] = add_0(sums_0[u32(0)][u32(2)], staged_0[u32(64) + _S13 / u32(16) * u32(4)], staged_0[u32(224) + _S24]);
            sums_0[u32(0)][u32(3)] = add_0(sums_0[u32(0)][u32(3)], staged_0[u32(64) + _S13 / u32(16) * u32(4)], staged_0[u32(240) + _S24]);
            sums_0[u32(1)][u32(0)] = add_0(sums_0[u32(1)][u32(0)], staged_0[u32(64) + _S13 / u32(16) * u32(4) + u32(1)], staged_0[u32(192) + _S24]);
            sums_0[u32(1)][u32(1)] = add_0(sums_0[u32(1)][u32(1)], staged_0[u32(64) + _S13 / u32(16) * u32(4) + u32(1)], staged_0[u32(208) + _S24]);
            sums_0[u32(1)][u32(2)] = add_0(sums_0[u32(1)][u32(2)], staged_0[u32(64) + _S13 / u32(16) * u32(4) + u32(1)], staged_0[u32(224) + _S24]);
            sums_0[u32(1)][u32(3)] = add_0(sums_0[u32(1)][u32(3)], staged_0[u32(64) + _S13 / u32(16) * u32(4) + u32(1)], staged_0[u32(240) + _S24]);
            sums_0[u32(2)][u32(0)] = add_0(sums_0[u32(2)][u32(0)], staged_0[u32(64) + _S13 / u32(16) * u32(4) + u32(2)], staged_0[u32(192) + _S24]);
            sums_0[u32(2)][u32(1)] = add_0(sums_0[u32(2)][u32(1)], staged_0[u32(64) + _S13 / u32(16) * u32(4) + u32(2)], staged_0[u32(208) + _S24]);
            sums_0[u32(2)][u32(2)] = add_0(sums_0[u32(2)][u32(2)], staged_0[u32(64) + _S13 / u32(16) * u32(4) + u32(2)], staged_0[u32(224) + _S24]);
            sums_0[u32(2)][u32(3)] = add_0(sums_0[u32(2)][u32(3)], staged_0[u32(64) + _S13 / u32(16) * u32(4) + u32(2)], staged_0[u32(240) + _S24]);
            sums_0[u32(3)][u32(0)] = add_0(sums_0[u32(3)][u32(0)], staged_0[u32(64) + _S13 / u32(16) * u32(4) + u32(3)], staged_0[u32(192) + _S24]);
            sums_0[u32(3)][u32(1)] = add_0(sums_0[u32(3)][u32(1)], staged_0[u32(64) + _S13 / u32(16) * u32(4) + u32(3)], staged_0[u32(208) + _S24]);
            sums_0[u32(3)][u32(2)] = add_0(sums_0[u32(3)][u32(2)], staged_0[u32(64) + _S13 / u32(16) * u32(4) + u32(3)], staged_0[u32(224) + _S24]);
            sums_0[u32(3)][u32(3)] = add_0(sums_0[u32(3)][u32(3)], staged_0[u32(64) + _S13 / u32(16) * u32(4) + u32(3)], staged_0[u32(240) + _S24]);
            chunk_0 = chunk_0 + u32(2);
        }
        var _S34 : u32 = _S17 + _S14 * (_S31 + _S24);
        var found_0 : vec2<u32> = vec2<u32>(sums_0[u32(0)][u32(0)], _S34);
        found_0[i32(0)] = lengths_0[i32(0)][u32(0)] + lengths_0[i32(1)][u32(0)] - u32(2) * sums_0[u32(0)][u32(0)];
        var _S35 : bool = _S23 <= last_slot_0;
        if(((((!precedes_0(bounds_0[u32(0)], found_0)) & (((found_0.y) < _S19)))) & (_S35)))
        {
            var _S36 : bool = allows_0(&((*_S11)), query_rows_0[u32(0)], found_0.y);
            if(_S36)
            {
                if(_S26)
                {
                    bounds_0[u32(0)] = found_0;
                }
                else
                {
                    var slot_0 : u32 = atomicAdd(&(entryPointParams_count_0[i32(0)]), u32(1));
                    if(slot_0 < ((*_S11).capacity_0))
                    {
                        entryPointParams_output_0[slot_0] = vec4<u32>(_S23, found_0.y, found_0.x, u32(0));
                    }
                }
            }
        }
        var _S37 : u32 = _S17 + _S14 * (_S31 + u32(16) + _S24);
        var found_1 : vec2<u32> = vec2<u32>(sums_0[u32(0)][u32(1)], _S37);
        found_1[i32(0)] = lengths_0[i32(0)][u32(0)] + lengths_0[i32(1)][u32(1)] - u32(2) * sums_0[u32(0)][u32(1)];
        if(((((!precedes_0(bounds_0[u32(0)], found_1)) & (((found_1.y) < _S19)))) & (_S35)))
        {
            var _S38 : bool = allows_0(&((*_S11)), query_rows_0[u32(0)], found_1.y);
            if(_S38)
            {
                if(_S26)
                {
                    bounds_0[u32(0)] = found_1;
                }
                else
                {
                    var slot_1 : u32 = atomicAdd(&(entryPointParams_count_0[i32(0)]), u32(1));
                    if(slot_1 < ((*_S11).capacity_0))
                    {
                        entryPointParams_output_0[slot_1] = vec4<u32>(_S23, found_1.y, found_1.x, u32(0));
                    }
                }
            }
        }
        var _S39 : u32 = _S17 + _S14 * (_S31 + u32(32) + _S24);
        var found_2 : vec2<u32> = vec2<u32>(sums_0[u32(0)][u32(2)], _S39);
        found_2[i32(0)] = lengths_0[i32(0)][u32(0)] + lengths_0[i32(1)][u32(2)] - u32(2) * sums_0[u32(0)][u32(2)];
        if(((((!precedes_0(bounds_0[u32(0)], found_2)) & (((found_2.y) < _S19)))) & (_S35)))
        {
            var _S40 : bool = allows_0(&((*_S11)), query_rows_0[u32(0)], found_2.y);
            if(_S40)
            {
                if(_S26)
                {
                    bounds_0[u32(0)] = found_2;
                }
                else
                {
                    var slot_2 : u32 = atomicAdd(&(entryPointParams_count_0[i32(0)]), u32(1));
                    if(slot_2 < ((*_S11).capacity_0))
                    {
                        entryPointParams_output_0[slot_2] = vec4<u32>(_S23, found_2.y, found_2.x, u32(0));
                    }
                }
            }
        }
        var _S41 : u32 = _S17 + _S14 * (_S31 + u32(48) + _S24);
        var found_3 : vec2<u32> = vec2<u32>(sums_0[u32(0)][u32(3)], _S41);
        found_3[i32(0)] = lengths_0[i32(0)][u32(0)] + lengths_0[i32(1)][u32(3)] - u32(2) * sums_0[u32(0)][u32(3)];
        if(((((!precedes_0(bounds_0[u32(0)], found_3)) & (((found_3.y) < _S19)))) & (_S35)))
        {
            var _S42 : bool = allows_0(&((*_S11)), query_rows_0[u32(0)], found_3.y);
            if(_S42)
            {
                if(_S26)
                {
                    bounds_0[u32(0)] = found_3;
                }
                else
                {
                    var slot_3 : u32 = atomicAdd(&(entryPointParams_count_0[i32(0)]), u32(1));
                    if(slot_3 < ((*_S11).capacity_0))
                    {
                        entryPointParams_output_0[slot_3] = vec4<u32>(_S23, found_3.y, found_3.x, u32(0));
                    }
                }
            }
        }
        var found_4 : vec2<u32> = vec2<u32>(sums_0[u32(1)][u32(0)], _S34);
        found_4[i32(0)] = lengths_0[i32(0)][u32(1)] + lengths_0[i32(1)][u32(0)] - u32(2) * sums_0[u32(1)][u32(0)];
        var _S43 : bool = _S27 <= last_slot_0;
        if(((((!precedes_0(bounds_0[u32(1)], found_4)) & (((found_4.y) < _S19)))) & (_S43)))
        {
            var _S44 : bool = allows_0(&((*_S11)), query_rows_0[u32(1)], found_4.y);
            if(_S44)
            {
                if(_S26)
                {
                    bounds_0[u32(1)] = found_4;
                }
                else
                {
                    var slot_4 : u32 = atomicAdd(&(entryPointParams_count_0[i32(0)]), u32(1));
                    if(slot_4 < ((*_S11).capacity_0))
                    {
                        entryPointParams_output_0[slot_4] = vec4<u32>(_S27, found_4.y, found_4.x, u32(0));
                    }
                }
            }
        }
        var found_5 : vec2<u32> = vec2<u32>(sums_0[u32(1)][u32(1)], _S37);
        found_5[i32(0)] = lengths_0[i32(0)][u32(1)] + lengths_0[i32(1)][u32(1)] - u32(2) * sums_0[u32(1)][u32(1)];
        if(((((!precedes_0(bounds_0[u32(1)], found_5)) & (((found_5.y) < _S19)))) & (_S43)))
        {
            var _S45 : bool = allows_0(&((*_S11)), query_rows_0[u32(1)], found_5.y);
            if(_S45)
            {
                if(_S26)
                {
                    bounds_0[u32(1)] = found_5;
                }
                else
                {
                    var slot_5 : u32 = atomicAdd(&(entryPointParams_count_0[i32(0)]), u32(1));
                    if(slot_5 < ((*_S11).capacity_0))
                    {
                        entryPointParams_output_0[slot_5] = vec4<u32>(_S27, found_5.y, found_5.x, u32(0));
                    }
                }
            }
        }
        var found_6 : vec2<u32> = vec2<u32>(sums_0[u32(1)][u32(2)], _S39);
        found_6[i32(0)] = lengths_0[i32(0)][u32(1)] + lengths_0[i32(1)][u32(2)] - u32(2) * sums_0[u32(1)][u32(2)];
        if(((((!precedes_0(bounds_0[u32(1)], found_6)) & (((found_6.y) < _S19)))) & (_S43)))
        {
            var _S46 : bool = allows_0(&((*_S11)), query_rows_0[u32(1)], found_6.y);
            if(_S46)
            {
                if(_S26)
                {
                    bounds_0[u32(1)] = found_6;
                }
                else
                {
                    var slot_6 : u32 = atomicAdd(&(entryPointParams_count_0[i32(0)]), u32(1));
                    if(slot_6 < ((*_S11).capacity_0))
                    {
                        entryPointParams_output_0[slot_6] = vec4<u32>(_S27, found_6.y, found_6.x, u32(0));
                    }
                }
            }
        }
        var found_7 : vec2<u32> = vec2<u32>(sums_0[u32(1)][u32(3)], _S41);
        found_7[i32(0)] = lengths_0[i32(0)][u32(1)] + lengths_0[i32(1)][u32(3)] - u32(2) * sums_0[u32(1)][u32(3)];
        if(((((!precedes_0(bounds_0[u32(1)], found_7)) & (((found_7.y) < _S19)))) & (_S43)))
        {
            var _S47 : bool = allows_0(&((*_S11)), query_rows_0[u32(1)], found_7.y);
            if(_S47)
            {
                if(_S26)
                {
                    bounds_0[u32(1)] = found_7;
                }
                else
                {
                    var slot_7 : u32 = atomicAdd(&(entryPointParams_count_0[i32(0)]), u32(1));
                    if(slot_7 < ((*_S11).capacity_0))
                    {
                        entryPointParams_output_0[slot_7] = vec4<u32>(_S27, found_7.y, found_7.x, u32(0));
                    }
                }
            }
        }
        var found_8 : vec2<u32> = vec2<u32>(sums_0[u32(2)][u32(0)], _S34);
        found_8[i32(0)] = lengths_0[i32(0)][u32(2)] + lengths_0[i32(1)][u32(0)] - u32(2) * sums_0[u32(2)][u32(0)];
        var _S48 : bool = _S28 <= last_slot_0;
        if(((((!precedes_0(bounds_0[u32(2)], found_8)) & (((found_8.y) < _S19)))) & (_S48)))
        {
            var _S49 : bool = allows_0(&((*_S11)), query_rows_0[u32(2)], found_8.y);
            if(_S49)
            {
                if(_S26)
                {
                    bounds_0[u32(2)] = found_8;
                }
                else
                {
                    var slot_8 : u32 = atomicAdd(&(entryPointParams_count_0[i32(0)]), u32(1));
                    if(slot_8 < ((*_S11).capacity_0))
                    {
                        entryPointParams_output_0[slot_8] = vec4<u32>(_S28, found_8.y, found_8.x, u32(0));
                    }
                }
            }
        }
        var found_9 : vec2<u32> = vec2<u32>(sums_0[u32(2)][u32(1)], _S37);
        found_9[i32(0)] = lengths_0[i32(0)][u32(2)] + lengths_0[i32(1)][u32(1)] - u32(2) * sums_0[u32(2)][u32(1)];
        if(((((!precedes_0(bounds_0[u32(2)], found_9)) & (((found_9.y) < _S19)))) & (_S48)))
        {
            var _S50 : bool = allows_0(&((*_S11)), query_rows_0[u32(2)], found_9.y);
            if(_S50)
            {
                if(_S26)
                {
                    bounds_0[u32(2)] = found_9;
                }
                else
                {
                    var slot_9 : u32 = atomicAdd(&(entryPointParams_count_0[i32(0)]), u32(1));
                    if(slot_9 < ((*_S11).capacity_0))
                    {
                        entryPointParams_output_0[slot_9] = vec4<u32>(_S28, found_9.y, found_9.x, u32(0));
                    }
                }
            }
        }
        var found_10 : vec2<u32> = vec2<u32>(sums_0[u32(2)][u32(2)], _S39);
        found_10[i32(0)] = lengths_0[i32(0)][u32(2)] + lengths_0[i32(1)][u32(2)] - u32(2) * sums_0[u32(2)][u32(2)];
        if(((((!precedes_0(bounds_0[u32(2)], found_10)) & (((found_10.y) < _S19)))) & (_S48)))
        {
            var _S51 : bool = allows_0(&((*_S11)), query_rows_0[u32(2)], found_10.y);
            if(_S51)
            {
                if(_S26)
                {
                    bounds_0[u32(2)] = found_10;
                }
                else
                {
                    var slot_10 : u32 = atomicAdd(&(entryPointParams_count_0[i32(0)]), u32(1));
                    if(slot_10 < ((*_S11).capacity_0))
                    {
                        entryPointParams_output_0[slot_10] = vec4<u32>(_S28, found_10.y, found_10.x, u32(0));
                    }
                }
            }
        }
        var found_11 : vec2<u32> = vec2<u32>(sums_0[u32(2)][u32(3)], _S41);
        found_11[i32(0)] = lengths_0[i32(0)][u32(2)] + lengths_0[i32(1)][u32(3)] - u32(2) * sums_0[u32(2)][u32(3)];
        if(((((!precedes_0(bounds_0[u32(2)], found_11)) & (((found_11.y) < _S19)))) & (_S48)))
        {
            var _S52 : bool = allows_0(&((*_S11)), query_rows_0[u32(2)], found_11.y);
            if(_S52)
            {
                if(_S26)
                {
                    bounds_0[u32(2)] = found_11;
                }
                else
                {
                    var slot_11 : u32 = atomicAdd(&(entryPointParams_count_0[i32(0)]), u32(1));
                    if(slot_11 < ((*_S11).capacity_0))
                    {
                        entryPointParams_output_0[slot_11] = vec4<u32>(_S28, found_11.y, found_11.x, u32(0));
                    }
                }
            }
        }
        var found_12 : vec2<u32> = vec2<u32>(sums_0[u32(3)][u32(0)], _S34);
        found_12[i32(0)] = lengths_0[i32(0)][u32(3)] + lengths_0[i32(1)][u32(0)] - u32(2) * sums_0[u32(3)][u32(0)];
        var _S53 : bool = _S29 <= last_slot_0;
        if(((((!precedes_0(bounds_0[u32(3)], found_12)) & (((found_12.y) < _S19)))) & (_S53)))
        {
            var _S54 : bool = allows_0(&((*_S11)), query_rows_0[u32(3)], found_12.y);
            if(_S54)
            {
                if(_S26)
                {
                    bounds_0[u32(3)] = found_12;
                }
                else
                {
                    var slot_12 : u32 = atomicAdd(&(entryPointParams_count_0[i32(0)]), u32(1));
                    if(slot_12 < ((*_S11).capacity_0))
                    {
                        entryPointParams_output_0[slot_12] = vec4<u32>(_S29, found_12.y, found_12.x, u32(0));
                    }
                }
            }
        }
        var found_13 : vec2<u32> = vec2<u32>(sums_0[u32(3)][u32(1)], _S37);
        found_13[i32(0)] = lengths_0[i32(0)][u32(3)] + lengths_0[i32(1)][u32(1)] - u32(2) * sums_0[u32(3)][u32(1)];
        if(((((!precedes_0(bounds_0[u32(3)], found_13)) & (((found_13.y) < _S19)))) & (_S53)))
        {
            var _S55 : bool = allows_0(&((*_S11)), query_rows_0[u32(3)], found_13.y);
            if(_S55)
            {
                if(_S26)
                {
                    bounds_0[u32(3)] = found_13;
                }
                else
                {
                    var slot_13 : u32 = atomicAdd(&(entryPointParams_count_0[i32(0)]), u32(1));
                    if(slot_13 < ((*_S11).capacity_0))
                    {
                        entryPointParams_output_0[slot_13] = vec4<u32>(_S29, found_13.y, found_13.x, u32(0));
                    }
                }
            }
        }
        var found_14 : vec2<u32> = vec2<u32>(sums_0[u32(3)][u32(2)], _S39);
        found_14[i32(0)] = lengths_0[i32(0)][u32(3)] + lengths_0[i32(1)][u32(2)] - u32(2) * sums_0[u32(3)][u32(2)];
        if(((((!precedes_0(bounds_0[u32(3)], found_14)) & (((found_14.y) < _S19)))) & (_S53)))
        {
            var _S56 : bool = allows_0(&((*_S11)), query_rows_0[u32(3)], found_14.y);
            if(_S56)
            {
                if(_S26)
                {
                    bounds_0[u32(3)] = found_14;
                }
                else
                {
                    var slot_14 : u32 = atomicAdd(&(entryPointParams_count_0[i32(0)]), u32(1));
                    if(slot_14 < ((*_S11).capacity_0))
                    {
                        entryPointParams_output_0[slot_14] = vec4<u32>(_S29, found_14.y, found_14.x, u32(0));
                    }
                }
            }
        }
        var found_15 : vec2<u32> = vec2<u32>(sums_0[u32(3)][u32(3)], _S41);
        found_15[i32(0)] = lengths_0[i32(0)][u32(3)] + lengths_0[i32(1)][u32(3)] - u32(2) * sums_0[u32(3)][u32(3)];
        if(((((!precedes_0(bounds_0[u32(3)], found_15)) & (((found_15.y) < _S19)))) & (_S53)))
        {
            var _S57 : bool = allows_0(&((*_S11)), query_rows_0[u32(3)], found_15.y);
            if(_S57)
            {
                if(_S26)
                {
                    bounds_0[u32(3)] = found_15;
                }
                else
                {
                    var slot_15 : u32 = atomicAdd(&(entryPointParams_count_0[i32(0)]), u32(1));
                    if(slot_15 < ((*_S11).capacity_0))
                    {
                        entryPointParams_output_0[slot_15] = vec4<u32>(_S29, found_15.y, found_15.x, u32(0));
                    }
                }
            }
        }
        tile_0 = tile_0 + _S15;
    }
    if(_S25 != u32(0))
    {
        return;
    }
    var _S58 : u32 = _S24 * u32(64);
    nearest_0[_S58 + _S13 / u32(16) * u32(4)] = bounds_0[u32(0)];
    nearest_0[_S58 + _S13 / u32(16) * u32(4) + u32(1)] = bounds_0[u32(1)];
    nearest_0[_S58 + _S13 / u32(16) * u32(4) + u32(2)] = bounds_0[u32(2)];
    nearest_0[_S58 + _S13 / u32(16) * u32(4) + u32(3)] = bounds_0[u32(3)];
    workgroupBarrier();
    if(_S13 >= u32(64))
    {
        return;
    }
    var _S59 : vec2<u32> = vec2<u32>(u32(4294967295));
    var best_0 : vec2<u32>;
    if(precedes_0(nearest_0[_S13], _S59))
    {
        best_0 = nearest_0[_S13];
    }
    else
    {
        best_0 = _S59;
    }
    if(precedes_0(nearest_0[u32(64) + _S13], best_0))
    {
        best_0 = nearest_0[u32(64) + _S13];
    }
    if(precedes_0(nearest_0[u32(128) + _S13], best_0))
    {
        best_0 = nearest_0[u32(128) + _S13];
    }
    if(precedes_0(nearest_0[u32(192) + _S13], best_0))
    {
        best_0 = nearest_0[u32(192) + _S13];
    }
    if(precedes_0(nearest_0[u32(256) + _S13], best_0))
    {
        best_0 = nearest_0[u32(256) + _S13];
    }
    if(precedes_0(nearest_0[u32(320) + _S13], best_0))
    {
        best_0 = nearest_0[u32(320) + _S13];
    }
    if(precedes_0(nearest_0[u32(384) + _S13], best_0))
    {
        best_0 = nearest_0[u32(384) + _S13];
    }
    if(precedes_0(nearest_0[u32(448) + _S13], best_0))
    {
        best_0 = nearest_0[u32(448) + _S13];
    }
    if(precedes_0(nearest_0[u32(512) + _S13], best_0))
    {
        best_0 = nearest_0[u32(512) + _S13];
    }
    if(precedes_0(nearest_0[u32(576) + _S13], best_0))
    {
        best_0 = nearest_0[u32(576) + _S13];
    }
    if(precedes_0(nearest_0[u32(640) + _S13], best_0))
    {
        best_0 = nearest_0[u32(640) + _S13];
    }
    if(precedes_0(nearest_0[u32(704) + _S13], best_0))
    {
        best_0 = nearest_0[u32(704) + _S13];
    }
    if(precedes_0(nearest_0[u32(768) + _S13], best_0))
    {
        best_0 = nearest_0[u32(768) + _S13];
    }
    if(precedes_0(nearest_0[u32(832) + _S13], best_0))
    {
        best_0 = nearest_0[u32(832) + _S13];
    }
    if(precedes_0(nearest_0[u32(896) + _S13], best_0))
    {
        best_0 = nearest_0[u32(896) + _S13];
    }
    if(precedes_0(nearest_0[u32(960) + _S13], best_0))
    {
        best_0 = nearest_0[u32(960) + _S13];
    }
    entryPointParams_minima_0[_S12 * u32(64) + _S13] = best_0;
    return;
}

@compute
@workgroup_size(256, 1, 1)
fn sweep_bytes(@builtin(workgroup_id) group_0 : vec3<u32>, @builtin(local_invocation_index) thread_0 : u32)
{
    var _S60 : u32 = group_0.x;
    var _S61 : SweepParameters_std140_0 = entryPointParams_0.parameters_0;
    sweep_0(&(_S61), _S60, thread_0);
    return;
}

