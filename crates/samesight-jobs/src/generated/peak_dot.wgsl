struct PeakParameters_std140_0
{
    @align(16) rounds_0 : u32,
};

struct EntryPointParams_std140_0
{
    @align(16) parameters_0 : PeakParameters_std140_0,
};

@binding(0) @group(0) var<uniform> entryPointParams_0 : EntryPointParams_std140_0;
@binding(1) @group(0) var<storage, read_write> entryPointParams_words_0 : array<u32>;

fn dot4_0( a_0 : u32,  b_0 : u32,  sum_0 : u32) -> u32
{
    return ((dot4U8Packed((a_0), (b_0)) + (sum_0)));
}

@compute
@workgroup_size(256, 1, 1)
fn peak_dot(@builtin(local_invocation_index) thread_0 : u32)
{
    var sums_0 : array<u32, i32(8)>;
    sums_0[u32(0)] = thread_0;
    sums_0[u32(1)] = thread_0 + u32(1);
    sums_0[u32(2)] = thread_0 + u32(2);
    sums_0[u32(3)] = thread_0 + u32(3);
    sums_0[u32(4)] = thread_0 + u32(4);
    sums_0[u32(5)] = thread_0 + u32(5);
    sums_0[u32(6)] = thread_0 + u32(6);
    sums_0[u32(7)] = thread_0 + u32(7);
    var round_0 : u32 = u32(0);
    for(;;)
    {
        if(round_0 < (entryPointParams_0.parameters_0.rounds_0))
        {
        }
        else
        {
            break;
        }
        var _S1 : u32 = dot4_0(sums_0[u32(1)], entryPointParams_0.parameters_0.rounds_0, sums_0[u32(0)]);
        var _S2 : u32 = dot4_0(sums_0[u32(2)], entryPointParams_0.parameters_0.rounds_0, sums_0[u32(1)]);
        var _S3 : u32 = dot4_0(sums_0[u32(3)], entryPointParams_0.parameters_0.rounds_0, sums_0[u32(2)]);
        var _S4 : u32 = dot4_0(sums_0[u32(4)], entryPointParams_0.parameters_0.rounds_0, sums_0[u32(3)]);
        var _S5 : u32 = dot4_0(sums_0[u32(5)], entryPointParams_0.parameters_0.rounds_0, sums_0[u32(4)]);
        var _S6 : u32 = dot4_0(sums_0[u32(6)], entryPointParams_0.parameters_0.rounds_0, sums_0[u32(5)]);
        var _S7 : u32 = dot4_0(sums_0[u32(7)], entryPointParams_0.parameters_0.rounds_0, sums_0[u32(6)]);
        var _S8 : u32 = dot4_0(_S1, entryPointParams_0.parameters_0.rounds_0, sums_0[u32(7)]);
        var _S9 : u32 = dot4_0(_S2, entryPointParams_0.parameters_0.rounds_0 + u32(1), _S1);
        var _S10 : u32 = dot4_0(_S3, entryPointParams_0.parameters_0.rounds_0 + u32(1), _S2);
        var _S11 : u32 = dot4_0(_S4, entryPointParams_0.parameters_0.rounds_0 + u32(1), _S3);
        var _S12 : u32 = dot4_0(_S5, entryPointParams_0.parameters_0.rounds_0 + u32(1), _S4);
        var _S13 : u32 = dot4_0(_S6, entryPointParams_0.parameters_0.rounds_0 + u32(1), _S5);
        var _S14 : u32 = dot4_0(_S7, entryPointParams_0.parameters_0.rounds_0 + u32(1), _S6);
        var _S15 : u32 = dot4_0(_S8, entryPointParams_0.parameters_0.rounds_0 + u32(1), _S7);
        var _S16 : u32 = dot4_0(_S9, entryPointParams_0.parameters_0.rounds_0 + u32(1), _S8);
        var _S17 : u32 = dot4_0(_S10, entryPointParams_0.parameters_0.rounds_0 + u32(2), _S9);
        var _S18 : u32 = dot4_0(_S11, entryPointParams_0.parameters_0.rounds_0 + u32(2), _S10);
        var _S19 : u32 = dot4_0(_S12, entryPointParams_0.parameters_0.rounds_0 + u32(2), _S11);
        var _S20 : u32 = dot4_0(_S13, entryPointParams_0.parameters_0.rounds_0 + u32(2), _S12);
        var _S21 : u32 = dot4_0(_S14, entryPointParams_0.parameters_0.rounds_0 + u32(2), _S13);
        var _S22 : u32 = dot4_0(_S15, entryPointParams_0.parameters_0.rounds_0 + u32(2), _S14);
        var _S23 : u32 = dot4_0(_S16, entryPointParams_0.parameters_0.rounds_0 + u32(2), _S15);
        var _S24 : u32 = dot4_0(_S17, entryPointParams_0.parameters_0.rounds_0 + u32(2), _S16);
        var _S25 : u32 = dot4_0(_S18, entryPointParams_0.parameters_0.rounds_0 + u32(3), _S17);
        sums_0[u32(0)] = _S25;
        sums_0[u32(1)] = dot4_0(_S19, entryPointParams_0.parameters_0.rounds_0 + u32(3), _S18);
        sums_0[u32(2)] = dot4_0(_S20, entryPointParams_0.parameters_0.rounds_0 + u32(3), _S19);
        sums_0[u32(3)] = dot4_0(_S21, entryPointParams_0.parameters_0.rounds_0 + u32(3), _S20);
        sums_0[u32(4)] = dot4_0(_S22, entryPointParams_0.parameters_0.rounds_0 + u32(3), _S21);
        sums_0[u32(5)] = dot4_0(_S23, entryPointParams_0.parameters_0.rounds_0 + u32(3), _S22);
        sums_0[u32(6)] = dot4_0(_S24, entryPointParams_0.parameters_0.rounds_0 + u32(3), _S23);
        sums_0[u32(7)] = dot4_0(_S25, entryPointParams_0.parameters_0.rounds_0 + u32(3), _S24);
        round_0 = round_0 + u32(1);
    }
    if((sums_0[i32(0)] + sums_0[i32(7)]) == u32(1))
    {
        entryPointParams_words_0[i32(0)] = u32(1);
    }
    return;
}

