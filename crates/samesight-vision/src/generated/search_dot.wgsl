struct SearchParameters_std140_0
{
    @align(16) first_0 : u32,
    @align(4) count_0 : u32,
    @align(8) counter_0 : u32,
    @align(4) train_count_0 : u32,
    @align(16) chunks_0 : u32,
    @align(4) query_terms_0 : u32,
    @align(8) train_terms_0 : u32,
    @align(4) groups_0 : u32,
    @align(16) mode_0 : u32,
    @align(4) output_counter_0 : u32,
    @align(8) query_base_0 : u32,
    @align(4) ratio_0 : u32,
    @align(16) margin_0 : u32,
    @align(4) limit_0 : u32,
    @align(8) grouped_0 : u32,
};

struct EntryPointParams_std140_0
{
    @align(16) parameters_0 : SearchParameters_std140_0,
};

@binding(0) @group(0) var<uniform> entryPointParams_0 : EntryPointParams_std140_0;
@binding(1) @group(0) var<storage, read> entryPointParams_queries_0 : array<vec4<u32>>;

@binding(2) @group(0) var<storage, read> entryPointParams_train_0 : array<vec4<u32>>;

@binding(3) @group(0) var<storage, read> entryPointParams_terms_0 : array<i32>;

@binding(4) @group(0) var<storage, read> entryPointParams_candidates_0 : array<vec4<u32>>;

@binding(5) @group(0) var<storage, read> entryPointParams_counters_0 : array<u32>;

@binding(6) @group(0) var<storage, read_write> entryPointParams_partials_0 : array<vec4<i32>>;

struct Split_0
{
     count_1 : u32,
     blocks_0 : u32,
     slices_0 : u32,
     slice_tiles_0 : u32,
};

fn split_0( parameters_1 : ptr<function, SearchParameters_std140_0>,  candidates_0 : u32) -> Split_0
{
    var split_1 : Split_0;
    split_1.count_1 = (*parameters_1).count_0;
    if(((*parameters_1).counter_0) != u32(0))
    {
        split_1.count_1 = min(split_1.count_1, max(candidates_0, (*parameters_1).first_0) - (*parameters_1).first_0);
    }
    var _S1 : u32 = max((split_1.count_1 + u32(256) - u32(1)) / u32(256), u32(1));
    split_1.blocks_0 = _S1;
    var tiles_0 : u32 = ((*parameters_1).train_count_0 + u32(128) - u32(1)) / u32(128);
    var _S2 : u32 = (*parameters_1).groups_0 / _S1;
    var _S3 : u32 = min(_S2, u32(64));
    var _S4 : u32 = (tiles_0 + _S3 - u32(1)) / _S3;
    split_1.slice_tiles_0 = _S4;
    var _S5 : bool = (split_1.count_1) == u32(0);
    var _S6 : u32 = (tiles_0 + _S4 - u32(1)) / _S4;
    split_1.slices_0 = select(_S6, u32(0), _S5);
    return split_1;
}

var<workgroup> staged_rows_0 : array<vec4<u32>, i32(512)>;

var<workgroup> staged_terms_0 : array<i32, i32(64)>;

fn dot4_0( a_0 : u32,  b_0 : u32,  sum_0 : u32) -> u32
{
    return ((dot4U8Packed((a_0), (b_0)) + (sum_0)));
}

fn dot16_0( a_1 : vec4<u32>,  b_1 : vec4<u32>,  sum_1 : u32) -> u32
{
    return dot4_0(a_1.w, b_1.w, dot4_0(a_1.z, b_1.z, dot4_0(a_1.y, b_1.y, dot4_0(a_1.x, b_1.x, sum_1))));
}

fn count_bits_0( words_0 : vec4<u32>,  sum_2 : u32) -> u32
{
    return sum_2 + countOneBits(words_0.x) + countOneBits(words_0.y) + countOneBits(words_0.z) + countOneBits(words_0.w);
}

fn multiply_0( chunks_1 : u32,  a_2 : vec4<u32>,  b_2 : vec4<u32>,  sum_3 : u32) -> u32
{
    if(chunks_1 == u32(8))
    {
        return dot16_0(a_2, b_2, sum_3);
    }
    return count_bits_0((a_2 & (b_2)), sum_3);
}

fn offer_0( best_0 : vec4<i32>,  distance_0 : i32,  index_0 : i32) -> vec4<i32>
{
    if(distance_0 < (best_0.x))
    {
        return vec4<i32>(distance_0, index_0, best_0.xy);
    }
    if(distance_0 < (best_0.z))
    {
        return vec4<i32>(best_0.xy, distance_0, index_0);
    }
    return best_0;
}

fn query_row_0( _S7 : ptr<function, SearchParameters_std140_0>,  _S8 : u32) -> u32
{
    if(((*_S7).counter_0) == u32(0))
    {
        return (*_S7).first_0 + _S8;
    }
    return entryPointParams_candidates_0[(*_S7).first_0 + _S8].y;
}

fn search_0( _S9 : ptr<function, SearchParameters_std140_0>,  _S10 : u32,  _S11 : u32)
{
    var _S12 : Split_0 = split_0(&((*_S9)), entryPointParams_counters_0[(*_S9).counter_0]);
    var slice_0 : u32 = _S10 / _S12.blocks_0;
    var _S13 : u32 = _S10 % _S12.blocks_0;
    var _S14 : u32 = _S13 * u32(256) + _S11;
    if(slice_0 >= (_S12.slices_0))
    {
        return;
    }
    var query_0 : array<array<vec4<u32>, i32(8)>, i32(2)>;
    var _S15 : u32 = _S12.count_1 - u32(1);
    var _S16 : u32 = query_row_0(&((*_S9)), min(_S14, _S15));
    var _S17 : u32 = u32(8) * _S16;
    query_0[u32(0)][u32(0)] = entryPointParams_queries_0[_S17];
    query_0[u32(0)][u32(1)] = entryPointParams_queries_0[_S17 + u32(1)];
    query_0[u32(0)][u32(2)] = entryPointParams_queries_0[_S17 + u32(2)];
    query_0[u32(0)][u32(3)] = entryPointParams_queries_0[_S17 + u32(3)];
    query_0[u32(0)][u32(4)] = entryPointParams_queries_0[_S17 + u32(4)];
    query_0[u32(0)][u32(5)] = entryPointParams_queries_0[_S17 + u32(5)];
    query_0[u32(0)][u32(6)] = entryPointParams_queries_0[_S17 + u32(6)];
    query_0[u32(0)][u32(7)] = entryPointParams_queries_0[_S17 + u32(7)];
    var _S18 : u32 = query_row_0(&((*_S9)), min(_S14 + u32(128), _S15));
    var _S19 : u32 = u32(8) * _S18;
    query_0[u32(1)][u32(0)] = entryPointParams_queries_0[_S19];
    query_0[u32(1)][u32(1)] = entryPointParams_queries_0[_S19 + u32(1)];
    query_0[u32(1)][u32(2)] = entryPointParams_queries_0[_S19 + u32(2)];
    query_0[u32(1)][u32(3)] = entryPointParams_queries_0[_S19 + u32(3)];
    query_0[u32(1)][u32(4)] = entryPointParams_queries_0[_S19 + u32(4)];
    query_0[u32(1)][u32(5)] = entryPointParams_queries_0[_S19 + u32(5)];
    query_0[u32(1)][u32(6)] = entryPointParams_queries_0[_S19 + u32(6)];
    query_0[u32(1)][u32(7)] = entryPointParams_queries_0[_S19 + u32(7)];
    var _S20 : vec4<i32> = vec4<i32>(i32(8388607), i32(-1), i32(8388607), i32(-1));
    var _S21 : vec4<i32> = vec4<i32>(i32(8388607), i32(-1), i32(8388607), i32(-1));
    var best_1 : array<vec4<i32>, i32(2)>;
    best_1[i32(0)] = _S21;
    best_1[i32(1)] = _S20;
    var _S22 : u32 = min((slice_0 + u32(1)) * _S12.slice_tiles_0 * u32(128), (*_S9).train_count_0);
    var start_0 : u32 = slice_0 * _S12.slice_tiles_0 * u32(128);
    for(;;)
    {
        if(start_0 < _S22)
        {
        }
        else
        {
            break;
        }
        workgroupBarrier();
        var _S23 : vec4<u32> = vec4<u32>(vec4<i32>(i32(0)));
        var _S24 : u32 = u32(8) * start_0;
        var _S25 : u32 = _S24 + _S11;
        var _S26 : u32 = u32(8) * _S22;
        var bytes_0 : vec4<u32>;
        if(_S25 < _S26)
        {
            bytes_0 = entryPointParams_train_0[_S25];
        }
        else
        {
            bytes_0 = _S23;
        }
        staged_rows_0[_S11] = bytes_0;
        var _S27 : u32 = _S24 + u32(128) + _S11;
        var bytes_1 : vec4<u32>;
        if(_S27 < _S26)
        {
            bytes_1 = entryPointParams_train_0[_S27];
        }
        else
        {
            bytes_1 = _S23;
        }
        staged_rows_0[u32(128) + _S11] = bytes_1;
        var _S28 : u32 = _S24 + u32(256) + _S11;
        var bytes_2 : vec4<u32>;
        if(_S28 < _S26)
        {
            bytes_2 = entryPointParams_train_0[_S28];
        }
        else
        {
            bytes_2 = _S23;
        }
        staged_rows_0[u32(256) + _S11] = bytes_2;
        var _S29 : u32 = _S24 + u32(384) + _S11;
        var bytes_3 : vec4<u32>;
        if(_S29 < _S26)
        {
            bytes_3 = entryPointParams_train_0[_S29];
        }
        else
        {
            bytes_3 = _S23;
        }
        staged_rows_0[u32(384) + _S11] = bytes_3;
        if(_S11 < u32(64))
        {
            staged_terms_0[_S11] = entryPointParams_terms_0[(*_S9).train_terms_0 + start_0 + _S11];
        }
        workgroupBarrier();
        var _S30 : vec2<i32> = vec2<i32>(i32(2147483392));
        var keys_0 : array<vec2<i32>, i32(2)>;
        keys_0[i32(0)] = _S30;
        keys_0[i32(1)] = _S30;
        var pair_0 : u32 = u32(0);
        for(;;)
        {
            if(pair_0 < u32(64))
            {
            }
            else
            {
                break;
            }
            var products_0 : array<u32, i32(2)>;
            products_0[i32(0)] = u32(0);
            products_0[i32(1)] = u32(0);
            var _S31 : u32 = u32(8) * pair_0;
            var _S32 : u32 = multiply_0(u32(8), query_0[u32(1)][u32(6)], staged_rows_0[_S31 + u32(6)], multiply_0(u32(8), query_0[u32(1)][u32(5)], staged_rows_0[_S31 + u32(5)], multiply_0(u32(8), query_0[u32(1)][u32(4)], staged_rows_0[_S31 + u32(4)], multiply_0(u32(8), query_0[u32(1)][u32(3)], staged_rows_0[_S31 + u32(3)], multiply_0(u32(8), query_0[u32(1)][u32(2)], staged_rows_0[_S31 + u32(2)], multiply_0(u32(8), query_0[u32(1)][u32(1)], staged_rows_0[_S31 + u32(1)], multiply_0(u32(8), query_0[u32(1)][u32(0)], staged_rows_0[_S31], products_0[u32(1)])))))));
            var _S33 : u32 = multiply_0(u32(8), query_0[u32(0)][u32(7)], staged_rows_0[_S31 + u32(7)], multiply_0(u32(8), query_0[u32(0)][u32(6)], staged_rows_0[_S31 + u32(6)], multiply_0(u32(8), query_0[u32(0)][u32(5)], staged_rows_0[_S31 + u32(5)], multiply_0(u32(8), query_0[u32(0)][u32(4)], staged_rows_0[_S31 + u32(4)], multiply_0(u32(8), query_0[u32(0)][u32(3)], staged_rows_0[_S31 + u32(3)], multiply_0(u32(8), query_0[u32(0)][u32(2)], staged_rows_0[_S31 + u32(2)], multiply_0(u32(8), query_0[u32(0)][u32(1)], staged_rows_0[_S31 + u32(1)], multiply_0(u32(8), query_0[u32(0)][u32(0)], staged_rows_0[_S31], products_0[u32(0)]))))))));
            products_0[u32(0)] = _S33;
            var _S34 : u32 = multiply_0(u32(8), query_0[u32(1)][u32(7)], staged_rows_0[_S31 + u32(7)], _S32);
            products_0[u32(1)] = _S34;
            var key_0 : i32 = i32(u32(staged_terms_0[pair_0]) - ((_S33 << (u32(9)))));
            var _S35 : i32 = min(keys_0[u32(0)].x, key_0);
            var _S36 : i32 = min(keys_0[u32(0)].y, max(keys_0[u32(0)].x, key_0));
            var key_1 : i32 = i32(u32(staged_terms_0[pair_0]) - ((_S34 << (u32(9)))));
            var _S37 : i32 = min(keys_0[u32(1)].x, key_1);
            var _S38 : i32 = min(keys_0[u32(1)].y, max(keys_0[u32(1)].x, key_1));
            var products_1 : array<u32, i32(2)>;
            products_1[i32(0)] = u32(0);
            products_1[i32(1)] = u32(0);
            var _S39 : u32 = pair_0 + u32(1);
            var _S40 : u32 = u32(8) * _S39;
            var _S41 : u32 = multiply_0(u32(8), query_0[u32(1)][u32(6)], staged_rows_0[_S40 + u32(6)], multiply_0(u32(8), query_0[u32(1)][u32(5)], staged_rows_0[_S40 + u32(5)], multiply_0(u32(8), query_0[u32(1)][u32(4)], staged_rows_0[_S40 + u32(4)], multiply_0(u32(8), query_0[u32(1)][u32(3)], staged_rows_0[_S40 + u32(3)], multiply_0(u32(8), query_0[u32(1)][u32(2)], staged_rows_0[_S40 + u32(2)], multiply_0(u32(8), query_0[u32(1)][u32(1)], staged_rows_0[_S40 + u32(1)], multiply_0(u32(8), query_0[u32(1)][u32(0)], staged_rows_0[_S40], products_1[u32(1)])))))));
            var _S42 : u32 = multiply_0(u32(8), query_0[u32(0)][u32(7)], staged_rows_0[_S40 + u32(7)], multiply_0(u32(8), query_0[u32(0)][u32(6)], staged_rows_0[_S40 + u32(6)], multiply_0(u32(8), query_0[u32(0)][u32(5)], staged_rows_0[_S40 + u32(5)], multiply_0(u32(8), query_0[u32(0)][u32(4)], staged_rows_0[_S40 + u32(4)], multiply_0(u32(8), query_0[u32(0)][u32(3)], staged_rows_0[_S40 + u32(3)], multiply_0(u32(8), query_0[u32(0)][u32(2)], staged_rows_0[_S40 + u32(2)], multiply_0(u32(8), query_0[u32(0)][u32(1)], staged_rows_0[_S40 + u32(1)], multiply_0(u32(8), query_0[u32(0)][u32(0)], staged_rows_0[_S40], products_1[u32(0)]))))))));
            products_1[u32(0)] = _S42;
            var _S43 : u32 = multiply_0(u32(8), query_0[u32(1)][u32(7)], staged_rows_0[_S40 + u32(7)], _S41);
            products_1[u32(1)] = _S43;
            var key_2 : i32 = i32(u32(staged_terms_0[_S39]) - ((_S42 << (u32(9)))));
            keys_0[u32(0)] = vec2<i32>(min(_S35, key_2), min(_S36, max(_S35, key_2)));
            var key_3 : i32 = i32(u32(staged_terms_0[_S39]) - ((_S43 << (u32(9)))));
            keys_0[u32(1)] = vec2<i32>(min(_S37, key_3), min(_S38, max(_S37, key_3)));
            pair_0 = pair_0 + u32(2);
        }
        var _S44 : i32 = i32((start_0 & (u32(4294967168))));
        best_1[u32(0)] = offer_0(offer_0(best_1[u32(0)], ((keys_0[u32(0)][u32(0)]) >> (u32(8))), _S44 + (((keys_0[u32(0)][u32(0)]) & (i32(255))))), ((keys_0[u32(0)][u32(1)]) >> (u32(8))), _S44 + (((keys_0[u32(0)][u32(1)]) & (i32(255)))));
        best_1[u32(1)] = offer_0(offer_0(best_1[u32(1)], ((keys_0[u32(1)][u32(0)]) >> (u32(8))), _S44 + (((keys_0[u32(1)][u32(0)]) & (i32(255))))), ((keys_0[u32(1)][u32(1)]) >> (u32(8))), _S44 + (((keys_0[u32(1)][u32(1)]) & (i32(255)))));
        start_0 = start_0 + u32(64);
    }
    var _S45 : u32 = slice_0 * _S12.blocks_0 * u32(256) + _S14;
    entryPointParams_partials_0[_S45] = best_1[u32(0)];
    entryPointParams_partials_0[_S45 + u32(128)] = best_1[u32(1)];
    return;
}

@compute
@workgroup_size(128, 1, 1)
fn search_dot(@builtin(workgroup_id) group_0 : vec3<u32>, @builtin(local_invocation_index) thread_0 : u32)
{
    var _S46 : u32 = group_0.x;
    var _S47 : SearchParameters_std140_0 = entryPointParams_0.parameters_0;
    search_0(&(_S47), _S46, thread_0);
    return;
}

