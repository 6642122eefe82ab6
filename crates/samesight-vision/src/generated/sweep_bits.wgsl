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

fn count_bits_0( words_0 : vec4<u32>,  sum_0 : u32) -> u32
{
    return sum_0 + countOneBits(words_0.x) + countOneBits(words_0.y) + countOneBits(words_0.z) + countOneBits(words_0.w);
}

fn add_0( sum_1 : u32,  a_0 : vec4<u32>,  b_0 : vec4<u32>) -> u32
{
    return count_bits_0((a_0 ^ (b_0)), sum_1);
}

var<workgroup> staged_0 : array<vec4<u32>, i32(256)>;

fn precedes_0( a_1 : vec2<u32>,  b_1 : vec2<u32>) -> bool
{
    var _S1 : u32 = a_1.x;
    var _S2 : u32 = b_1.x;
    return ((_S1 < _S2) | ((((_S1 == _S2) & (((a_1.y) < (b_1.y)))))));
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
    var a_2 : i32 = entryPointParams_filter_0[query_0];
    var b_2 : i32 = entryPointParams_filter_0[_S8 + query_0];
    var _S10 : u32 = u32(3) * _S8;
    var x_0 : i32 = entryPointParams_filter_0[_S10 + train_0];
    var y_0 : i32 = entryPointParams_filter_0[_S10 + _S9 + train_0];
    if(_S6 == u32(2))
    {
        var dx_0 : u32 = u32(min(abs(a_2 - x_0), i32(32767)));
        var dy_0 : u32 = u32(min(abs(b_2 - y_0), i32(32767)));
        return (dx_0 * dx_0 + dy_0 * dy_0) <= ((*_S3).tolerance_0);
    }
    return u32(abs(a_2 * x_0 + b_2 * y_0 + entryPointParams_filter_0[u32(2) * _S8 + query_0])) <= ((*_S3).tolerance_0);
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
            var a_3 : array<vec4<u32>, i32(4)>;
            a_3[u32(0)] = staged_0[_S13 / u32(16) * u32(4)];
            var b_3 : array<vec4<u32>, i32(4)>;
            b_3[u32(0)] = staged_0[u32(128) + _S24];
            a_3[u32(1)] = staged_0[_S13 / u32(16) * u32(4) + u32(1)];
            b_3[u32(1)] = staged_0[u32(144) + _S24];
            a_3[u32(2)] = staged_0[_S13 / u32(16) * u32(4) + u32(2)];
            b_3[u32(2)] = staged_0[u32(160) + _S24];
            a_3[u32(3)] = staged_0[_S13 / u32(16) * u32(4) + u32(3)];
            b_3[u32(3)] = staged_0[u32(176) + _S24];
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
            var a_4 : array<vec4<u32>, i32(4)>;
            a_4[u32(0)] = staged_0[u32(64) + _S13 / u32(16) * u32(4)];
            var b_4 : array<vec4<u32>, i32(4)>;
            b_4[u32(0)] = staged_0[u32(192) + _S24];
            a_4[u32(1)] = staged_0[u32(64) + _S13 / u32(16) * u32(4) + u32(1)];
            b_4[u32(1)] = staged_0[u32(208) + _S24];
            a_4[u32(2)] = staged_0[u32(64) + _S13 / u32(16) * u32(4) + u32(2)];
            b_4[u32(2)] = staged_0[u32(224) + _S24];
            a_4[u32(3)] = staged_0[u32(64) + _S13 / u32(16) * u32(4) + u32(3)];
            b_4[u32(3)] = staged_0[u32(240) + _S24];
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
        var _S34 : u32 = sums_0[u32(0)][u32(0)];
        var _S35 : u32 = _S17 + _S14 * (_S31 + _S24);
        var found_0 : vec2<u32> = vec2<u32>(sums_0[u32(0)][u32(0)], _S35);
        var _S36 : bool = _S35 < _S19;
        var _S37 : bool = _S23 <= last_slot_0;
        if(((((!precedes_0(bounds_0[u32(0)], found_0)) & (_S36))) & (_S37)))
        {
            var _S38 : bool = allows_0(&((*_S11)), query_rows_0[u32(0)], _S35);
            if(_S38)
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
                        entryPointParams_output_0[slot_0] = vec4<u32>(_S23, _S35, _S34, u32(0));
                    }
                }
            }
        }
        var _S39 : u32 = sums_0[u32(0)][u32(1)];
        var _S40 : u32 = _S17 + _S14 * (_S31 + u32(16) + _S24);
        var found_1 : vec2<u32> = vec2<u32>(sums_0[u32(0)][u32(1)], _S40);
        var _S41 : bool = _S40 < _S19;
        if(((((!precedes_0(bounds_0[u32(0)], found_1)) & (_S41))) & (_S37)))
        {
            var _S42 : bool = allows_0(&((*_S11)), query_rows_0[u32(0)], _S40);
            if(_S42)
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
                        entryPointParams_output_0[slot_1] = vec4<u32>(_S23, _S40, _S39, u32(0));
                    }
                }
            }
        }
        var _S43 : u32 = sums_0[u32(0)][u32(2)];
        var _S44 : u32 = _S17 + _S14 * (_S31 + u32(32) + _S24);
        var found_2 : vec2<u32> = vec2<u32>(sums_0[u32(0)][u32(2)], _S44);
        var _S45 : bool = _S44 < _S19;
        if(((((!precedes_0(bounds_0[u32(0)], found_2)) & (_S45))) & (_S37)))
        {
            var _S46 : bool = allows_0(&((*_S11)), query_rows_0[u32(0)], _S44);
            if(_S46)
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
                        entryPointParams_output_0[slot_2] = vec4<u32>(_S23, _S44, _S43, u32(0));
                    }
                }
            }
        }
        var _S47 : u32 = sums_0[u32(0)][u32(3)];
        var _S48 : u32 = _S17 + _S14 * (_S31 + u32(48) + _S24);
        var found_3 : vec2<u32> = vec2<u32>(sums_0[u32(0)][u32(3)], _S48);
        var _S49 : bool = _S48 < _S19;
        if(((((!precedes_0(bounds_0[u32(0)], found_3)) & (_S49))) & (_S37)))
        {
            var _S50 : bool = allows_0(&((*_S11)), query_rows_0[u32(0)], _S48);
            if(_S50)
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
                        entryPointParams_output_0[slot_3] = vec4<u32>(_S23, _S48, _S47, u32(0));
                    }
                }
            }
        }
        var _S51 : u32 = sums_0[u32(1)][u32(0)];
        var found_4 : vec2<u32> = vec2<u32>(sums_0[u32(1)][u32(0)], _S35);
        var _S52 : bool = _S27 <= last_slot_0;
        if(((((!precedes_0(bounds_0[u32(1)], found_4)) & (_S36))) & (_S52)))
        {
            var _S53 : bool = allows_0(&((*_S11)), query_rows_0[u32(1)], _S35);
            if(_S53)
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
                        entryPointParams_output_0[slot_4] = vec4<u32>(_S27, _S35, _S51, u32(0));
                    }
                }
            }
        }
        var _S54 : u32 = sums_0[u32(1)][u32(1)];
        var found_5 : vec2<u32> = vec2<u32>(sums_0[u32(1)][u32(1)], _S40);
        if(((((!precedes_0(bounds_0[u32(1)], found_5)) & (_S41))) & (_S52)))
        {
            var _S55 : bool = allows_0(&((*_S11)), query_rows_0[u32(1)], _S40);
            if(_S55)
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
                        entryPointParams_output_0[slot_5] = vec4<u32>(_S27, _S40, _S54, u32(0));
                    }
                }
            }
        }
        var _S56 : u32 = sums_0[u32(1)][u32(2)];
        var found_6 : vec2<u32> = vec2<u32>(sums_0[u32(1)][u32(2)], _S44);
        if(((((!precedes_0(bounds_0[u32(1)], found_6)) & (_S45))) & (_S52)))
        {
            var _S57 : bool = allows_0(&((*_S11)), query_rows_0[u32(1)], _S44);
            if(_S57)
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
                        entryPointParams_output_0[slot_6] = vec4<u32>(_S27, _S44, _S56, u32(0));
                    }
                }
            }
        }
        var _S58 : u32 = sums_0[u32(1)][u32(3)];
        var found_7 : vec2<u32> = vec2<u32>(sums_0[u32(1)][u32(3)], _S48);
        if(((((!precedes_0(bounds_0[u32(1)], found_7)) & (_S49))) & (_S52)))
        {
            var _S59 : bool = allows_0(&((*_S11)), query_rows_0[u32(1)], _S48);
            if(_S59)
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
                        entryPointParams_output_0[slot_7] = vec4<u32>(_S27, _S48, _S58, u32(0));
                    }
                }
            }
        }
        var _S60 : u32 = sums_0[u32(2)][u32(0)];
        var found_8 : vec2<u32> = vec2<u32>(sums_0[u32(2)][u32(0)], _S35);
        var _S61 : bool = _S28 <= last_slot_0;
        if(((((!precedes_0(bounds_0[u32(2)], found_8)) & (_S36))) & (_S61)))
        {
            var _S62 : bool = allows_0(&((*_S11)), query_rows_0[u32(2)], _S35);
            if(_S62)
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
                        entryPointParams_output_0[slot_8] = vec4<u32>(_S28, _S35, _S60, u32(0));
                    }
                }
            }
        }
        var _S63 : u32 = sums_0[u32(2)][u32(1)];
        var found_9 : vec2<u32> = vec2<u32>(sums_0[u32(2)][u32(1)], _S40);
        if(((((!precedes_0(bounds_0[u32(2)], found_9)) & (_S41))) & (_S61)))
        {
            var _S64 : bool = allows_0(&((*_S11)), query_rows_0[u32(2)], _S40);
            if(_S64)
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
                        entryPointParams_output_0[slot_9] = vec4<u32>(_S28, _S40, _S63, u32(0));
                    }
                }
            }
        }
        var _S65 : u32 = sums_0[u32(2)][u32(2)];
        var found_10 : vec2<u32> = vec2<u32>(sums_0[u32(2)][u32(2)], _S44);
        if(((((!precedes_0(bounds_0[u32(2)], found_10)) & (_S45))) & (_S61)))
        {
            var _S66 : bool = allows_0(&((*_S11)), query_rows_0[u32(2)], _S44);
            if(_S66)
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
                        entryPointParams_output_0[slot_10] = vec4<u32>(_S28, _S44, _S65, u32(0));
                    }
                }
            }
        }
        var _S67 : u32 = sums_0[u32(2)][u32(3)];
        var found_11 : vec2<u32> = vec2<u32>(sums_0[u32(2)][u32(3)], _S48);
        if(((((!precedes_0(bounds_0[u32(2)], found_11)) & (_S49))) & (_S61)))
        {
            var _S68 : bool = allows_0(&((*_S11)), query_rows_0[u32(2)], _S48);
            if(_S68)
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
                        entryPointParams_output_0[slot_11] = vec4<u32>(_S28, _S48, _S67, u32(0));
                    }
                }
            }
        }
        var _S69 : u32 = sums_0[u32(3)][u32(0)];
        var found_12 : vec2<u32> = vec2<u32>(sums_0[u32(3)][u32(0)], _S35);
        var _S70 : bool = _S29 <= last_slot_0;
        if(((((!precedes_0(bounds_0[u32(3)], found_12)) & (_S36))) & (_S70)))
        {
            var _S71 : bool = allows_0(&((*_S11)), query_rows_0[u32(3)], _S35);
            if(_S71)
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
                        entryPointParams_output_0[slot_12] = vec4<u32>(_S29, _S35, _S69, u32(0));
                    }
                }
            }
        }
        var _S72 : u32 = sums_0[u32(3)][u32(1)];
        var found_13 : vec2<u32> = vec2<u32>(sums_0[u32(3)][u32(1)], _S40);
        if(((((!precedes_0(bounds_0[u32(3)], found_13)) & (_S41))) & (_S70)))
        {
            var _S73 : bool = allows_0(&((*_S11)), query_rows_0[u32(3)], _S40);
            if(_S73)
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
                        entryPointParams_output_0[slot_13] = vec4<u32>(_S29, _S40, _S72, u32(0));
                    }
                }
            }
        }
        var _S74 : u32 = sums_0[u32(3)][u32(2)];
        var found_14 : vec2<u32> = vec2<u32>(sums_0[u32(3)][u32(2)], _S44);
        if(((((!precedes_0(bounds_0[u32(3)], found_14)) & (_S45))) & (_S70)))
        {
            var _S75 : bool = allows_0(&((*_S11)), query_rows_0[u32(3)], _S44);
            if(_S75)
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
                        entryPointParams_output_0[slot_14] = vec4<u32>(_S29, _S44, _S74, u32(0));
                    }
                }
            }
        }
        var _S76 : u32 = sums_0[u32(3)][u32(3)];
        var found_15 : vec2<u32> = vec2<u32>(sums_0[u32(3)][u32(3)], _S48);
        if(((((!precedes_0(bounds_0[u32(3)], found_15)) & (_S49))) & (_S70)))
        {
            var _S77 : bool = allows_0(&((*_S11)), query_rows_0[u32(3)], _S48);
            if(_S77)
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
                        entryPointParams_output_0[slot_15] = vec4<u32>(_S29, _S48, _S76, u32(0));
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
    var _S78 : u32 = _S24 * u32(64);
    nearest_0[_S78 + _S13 / u32(16) * u32(4)] = bounds_0[u32(0)];
    nearest_0[_S78 + _S13 / u32(16) * u32(4) + u32(1)] = bounds_0[u32(1)];
    nearest_0[_S78 + _S13 / u32(16) * u32(4) + u32(2)] = bounds_0[u32(2)];
    nearest_0[_S78 + _S13 / u32(16) * u32(4) + u32(3)] = bounds_0[u32(3)];
    workgroupBarrier();
    if(_S13 >= u32(64))
    {
        return;
    }
    var _S79 : vec2<u32> = vec2<u32>(u32(4294967295));
    var best_0 : vec2<u32>;
    if(precedes_0(nearest_0[_S13], _S79))
    {
        best_0 = nearest_0[_S13];
    }
    else
    {
        best_0 = _S79;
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
fn sweep_bits(@builtin(workgroup_id) group_0 : vec3<u32>, @builtin(local_invocation_index) thread_0 : u32)
{
    var _S80 : u32 = group_0.x;
    var _S81 : SweepParameters_std140_0 = entryPointParams_0.parameters_0;
    sweep_0(&(_S81), _S80, thread_0);
    return;
}

