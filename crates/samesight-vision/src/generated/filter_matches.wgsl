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

@binding(5) @group(0) var<storage, read> entryPointParams_partials_0 : array<vec4<i32>>;

@binding(6) @group(0) var<storage, read_write> entryPointParams_counters_0 : array<atomic<u32>>;

@binding(7) @group(0) var<storage, read_write> entryPointParams_output_0 : array<vec4<u32>>;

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

var<workgroup> unsettled_count_0 : atomic<u32>;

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

fn completed_0( best_1 : vec4<i32>,  query_length_0 : i32) -> vec4<u32>
{
    var _S7 : i32 = best_1.w;
    return vec4<u32>(u32(best_1.y), u32(best_1.x + query_length_0), u32(_S7), select(u32(best_1.z + query_length_0), u32(4294967295), _S7 < i32(0)));
}

fn mul_high_0( a_0 : u32,  b_0 : u32) -> u32
{
    var _S8 : u32 = (a_0 >> (u32(16)));
    var _S9 : u32 = (b_0 & (u32(65535)));
    var _S10 : u32 = (a_0 & (u32(65535)));
    var first_1 : u32 = _S8 * _S9 + (((_S10 * _S9) >> (u32(16))));
    var _S11 : u32 = (b_0 >> (u32(16)));
    return _S8 * _S11 + ((first_1 >> (u32(16)))) + (((_S10 * _S11 + ((first_1 & (u32(65535))))) >> (u32(16))));
}

fn accepts_0( parameters_2 : ptr<function, SearchParameters_std140_0>,  nearest_0 : vec4<u32>) -> bool
{
    var first_2 : u32 = nearest_0.y;
    var second_0 : u32 = nearest_0.w;
    var _S12 : u32 = u32(2) * second_0;
    return ((first_2 <= ((*parameters_2).limit_0)) & ((((second_0 == u32(4294967295)) | ((((((((*parameters_2).ratio_0) == u32(0)) | ((first_2 < (mul_high_0(_S12, (*parameters_2).ratio_0) + u32((_S12 * (*parameters_2).ratio_0) != u32(0))))))) & (((second_0 - first_2) >= ((*parameters_2).margin_0))))))))));
}

var<workgroup> second_keys_0 : array<atomic<i32>, i32(32)>;

var<workgroup> unsettled_0 : array<vec3<u32>, i32(32)>;

fn dot4_0( a_1 : u32,  b_1 : u32,  sum_0 : u32) -> u32
{
    return ((dot4U8Packed((a_1), (b_1)) + (sum_0)));
}

fn dot16_0( a_2 : vec4<u32>,  b_2 : vec4<u32>,  sum_1 : u32) -> u32
{
    return dot4_0(a_2.w, b_2.w, dot4_0(a_2.z, b_2.z, dot4_0(a_2.y, b_2.y, dot4_0(a_2.x, b_2.x, sum_1))));
}

fn count_bits_0( words_0 : vec4<u32>,  sum_2 : u32) -> u32
{
    return sum_2 + countOneBits(words_0.x) + countOneBits(words_0.y) + countOneBits(words_0.z) + countOneBits(words_0.w);
}

fn multiply_0( chunks_1 : u32,  a_3 : vec4<u32>,  b_3 : vec4<u32>,  sum_3 : u32) -> u32
{
    if(chunks_1 == u32(8))
    {
        return dot16_0(a_3, b_3, sum_3);
    }
    return count_bits_0((a_3 & (b_3)), sum_3);
}

fn query_row_0( _S13 : ptr<function, SearchParameters_std140_0>,  _S14 : u32) -> u32
{
    if(((*_S13).counter_0) == u32(0))
    {
        return (*_S13).first_0 + _S14;
    }
    return entryPointParams_candidates_0[(*_S13).first_0 + _S14].y;
}

fn product_0( _S15 : u32,  _S16 : u32,  _S17 : u32) -> u32
{
    var sum_4 : u32;
    if(_S15 == u32(8))
    {
        var _S18 : u32 = u32(8) * _S16;
        var _S19 : u32 = u32(8) * _S17;
        sum_4 = multiply_0(u32(8), entryPointParams_queries_0[_S18 + u32(7)], entryPointParams_train_0[_S19 + u32(7)], multiply_0(u32(8), entryPointParams_queries_0[_S18 + u32(6)], entryPointParams_train_0[_S19 + u32(6)], multiply_0(u32(8), entryPointParams_queries_0[_S18 + u32(5)], entryPointParams_train_0[_S19 + u32(5)], multiply_0(u32(8), entryPointParams_queries_0[_S18 + u32(4)], entryPointParams_train_0[_S19 + u32(4)], multiply_0(u32(8), entryPointParams_queries_0[_S18 + u32(3)], entryPointParams_train_0[_S19 + u32(3)], multiply_0(u32(8), entryPointParams_queries_0[_S18 + u32(2)], entryPointParams_train_0[_S19 + u32(2)], multiply_0(u32(8), entryPointParams_queries_0[_S18 + u32(1)], entryPointParams_train_0[_S19 + u32(1)], multiply_0(u32(8), entryPointParams_queries_0[_S18], entryPointParams_train_0[_S19], u32(0)))))))));
    }
    else
    {
        if(u32(0) < _S15)
        {
            sum_4 = multiply_0(u32(4), entryPointParams_queries_0[_S15 * _S16], entryPointParams_train_0[_S15 * _S17], u32(0));
        }
        else
        {
            sum_4 = u32(0);
        }
        if(u32(1) < _S15)
        {
            sum_4 = multiply_0(u32(4), entryPointParams_queries_0[_S15 * _S16 + u32(1)], entryPointParams_train_0[_S15 * _S17 + u32(1)], sum_4);
        }
        else
        {
        }
        if(u32(2) < _S15)
        {
            sum_4 = multiply_0(u32(4), entryPointParams_queries_0[_S15 * _S16 + u32(2)], entryPointParams_train_0[_S15 * _S17 + u32(2)], sum_4);
        }
        else
        {
        }
        if(u32(3) < _S15)
        {
            sum_4 = multiply_0(u32(4), entryPointParams_queries_0[_S15 * _S16 + u32(3)], entryPointParams_train_0[_S15 * _S17 + u32(3)], sum_4);
        }
        else
        {
        }
    }
    return sum_4;
}

@compute
@workgroup_size(256, 1, 1)
fn filter_matches(@builtin(workgroup_id) group_0 : vec3<u32>, @builtin(local_invocation_index) thread_0 : u32)
{
    var _S20 : u32 = atomicLoad(&(entryPointParams_counters_0[entryPointParams_0.parameters_0.counter_0]));
    var _S21 : SearchParameters_std140_0 = entryPointParams_0.parameters_0;
    var _S22 : Split_0 = split_0(&(_S21), _S20);
    var slot_0 : u32 = group_0.x * u32(32) + thread_0;
    var active_0 : bool = ((thread_0 < u32(32)) & ((slot_0 < (_S22.count_1))));
    if(thread_0 == u32(0))
    {
        atomicStore(&(unsettled_count_0), u32(0));
    }
    workgroupBarrier();
    var best_2 : vec4<i32>;
    var row_0 : u32;
    var active_1 : bool;
    var query_length_1 : i32;
    if(active_0)
    {
        var _S23 : SearchParameters_std140_0 = entryPointParams_0.parameters_0;
        var _S24 : u32 = query_row_0(&(_S23), slot_0);
        var query_length_2 : i32 = (entryPointParams_terms_0[entryPointParams_0.parameters_0.query_terms_0 + _S24] >> (u32(8)));
        best_2 = vec4<i32>(i32(8388607), i32(-1), i32(8388607), i32(-1));
        row_0 = u32(0);
        for(;;)
        {
            if(row_0 < (_S22.slices_0))
            {
            }
            else
            {
                break;
            }
            var partial_0 : vec4<i32> = entryPointParams_partials_0[row_0 * _S22.blocks_0 * u32(256) + slot_0];
            var _S25 : vec4<i32> = offer_0(offer_0(best_2, partial_0.x, partial_0.y), partial_0.z, partial_0.w);
            var _S26 : u32 = row_0 + u32(1);
            best_2 = _S25;
            row_0 = _S26;
        }
        var _S27 : bool = (entryPointParams_0.parameters_0.mode_0) == u32(0);
        var _S28 : vec4<u32> = completed_0(best_2, query_length_2);
        var _S29 : SearchParameters_std140_0 = entryPointParams_0.parameters_0;
        var _S30 : bool = accepts_0(&(_S29), _S28);
        var active_2 : bool = (_S27 | (_S30));
        atomicStore(&(second_keys_0[thread_0]), i32(2147483392));
        if((active_2 & (((entryPointParams_0.parameters_0.grouped_0) != u32(0)))))
        {
            var _S31 : u32 = atomicAdd(&(unsettled_count_0), u32(1));
            unsettled_0[_S31] = vec3<u32>(thread_0, _S24, u32(best_2.y));
        }
        active_1 = active_2;
        query_length_1 = query_length_2;
        row_0 = _S24;
    }
    else
    {
        active_1 = active_0;
        best_2 = vec4<i32>(i32(8388607), i32(-1), i32(8388607), i32(-1));
        query_length_1 = i32(0);
        row_0 = u32(0);
    }
    workgroupBarrier();
    var index_1 : u32 = thread_0 / u32(32);
    for(;;)
    {
        var _S32 : u32 = atomicLoad(&(unsettled_count_0));
        if(index_1 < _S32)
        {
        }
        else
        {
            break;
        }
        var item_0 : vec3<u32> = unsettled_0[index_1];
        var _S33 : u32 = unsettled_0[index_1].z;
        var other_0 : u32 = (((((_S33 & (u32(4294967174)))) | ((thread_0 % u32(32) / u32(2) * u32(8))))) | ((thread_0 % u32(2))));
        if(((other_0 != _S33) & ((other_0 < (entryPointParams_0.parameters_0.train_count_0)))))
        {
            var _S34 : i32 = atomicMin(&(second_keys_0[item_0.x]), i32(u32(entryPointParams_terms_0[entryPointParams_0.parameters_0.train_terms_0 + other_0]) - (((product_0(entryPointParams_0.parameters_0.chunks_0, item_0.y, other_0)) << (u32(9))))));
        }
        index_1 = index_1 + u32(8);
    }
    workgroupBarrier();
    if(!active_1)
    {
        return;
    }
    var key_0 : i32 = atomicLoad(&(second_keys_0[thread_0]));
    var _S35 : i32 = (key_0 >> (u32(8)));
    var _S36 : i32 = (((best_2.y) & (i32(-128)))) + ((key_0 & (i32(255))));
    var other_1 : vec2<i32> = vec2<i32>(_S35, _S36);
    var _S37 : i32 = best_2.z;
    if(((_S35 < _S37) | ((((_S35 == _S37) & ((_S36 < (best_2.w))))))))
    {
        best_2 = vec4<i32>(best_2.xy, other_1);
    }
    else
    {
    }
    var nearest_1 : vec4<u32> = completed_0(best_2, query_length_1);
    if((entryPointParams_0.parameters_0.mode_0) == u32(0))
    {
        entryPointParams_output_0[row_0] = nearest_1;
    }
    else
    {
        var _S38 : SearchParameters_std140_0 = entryPointParams_0.parameters_0;
        var _S39 : bool = accepts_0(&(_S38), nearest_1);
        if(_S39)
        {
            var _S40 : vec4<u32> = vec4<u32>(entryPointParams_0.parameters_0.query_base_0 + row_0, nearest_1.xy, u32(0));
            var found_0 : vec4<u32>;
            if((entryPointParams_0.parameters_0.mode_0) == u32(2))
            {
                var found_1 : vec4<u32> = entryPointParams_candidates_0[entryPointParams_0.parameters_0.first_0 + slot_0];
                if((found_1.x) != (entryPointParams_0.parameters_0.query_base_0 + nearest_1.x))
                {
                    return;
                }
                found_0 = found_1;
            }
            else
            {
                found_0 = _S40;
            }
            var _S41 : u32 = atomicAdd(&(entryPointParams_counters_0[entryPointParams_0.parameters_0.output_counter_0]), u32(1));
            entryPointParams_output_0[_S41] = found_0;
        }
    }
    return;
}

