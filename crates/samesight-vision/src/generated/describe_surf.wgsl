struct WindowParameters_std140_0
{
    @align(16) integral_0 : vec4<u32>,
    @align(16) groups_0 : u32,
    @align(4) capacity_0 : u32,
    @align(8) angle_mode_0 : u32,
    @align(4) values_0 : u32,
    @align(16) length_0 : u32,
};

struct EntryPointParams_std140_0
{
    @align(16) parameters_0 : WindowParameters_std140_0,
};

@binding(0) @group(0) var<uniform> entryPointParams_0 : EntryPointParams_std140_0;
@binding(1) @group(0) var<storage, read> entryPointParams_sums_0 : array<u32>;

@binding(2) @group(0) var<storage, read> entryPointParams_tables_0 : array<u32>;

@binding(3) @group(0) var<storage, read> entryPointParams_counts_0 : array<u32>;

@binding(4) @group(0) var<storage, read> entryPointParams_points_0 : array<vec4<u32>>;

@binding(5) @group(0) var<storage, read_write> entryPointParams_features_0 : array<vec4<u32>>;

@binding(6) @group(0) var<storage, read_write> entryPointParams_rows_0 : array<u32>;

fn firstbithigh_0( value_0 : u32) -> u32
{
    var _S1 : u32 = firstLeadingBit(value_0);
    return _S1;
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
    var _S2 : Integral_0;
    _S2.width_0 = words_0.x;
    _S2.height_0 = words_0.y;
    _S2.top_0 = words_0.z;
    _S2.pitch_0 = words_0.w;
    return _S2;
}

var<workgroup> bins_0 : array<atomic<i32>, i32(288)>;

var<workgroup> sector_bits_0 : atomic<u32>;

var<workgroup> best_0 : atomic<u32>;

fn Integral_corner_0( this_0 : Integral_0,  x_0 : u32,  y_0 : u32) -> u32
{
    return (y_0 - this_0.top_0) * this_0.pitch_0 + x_0;
}

fn top_bit_0( value_1 : u32) -> u32
{
    return firstbithigh_0(value_1);
}

var<workgroup> sectors_0 : array<vec2<i32>, i32(72)>;

var<workgroup> samples_0 : array<i32, i32(441)>;

var<workgroup> strips_0 : array<vec4<i32>, i32(160)>;

fn block_sum_0( block_0 : u32,  part_0 : u32) -> vec4<i32>
{
    var _S3 : u32 = u32(5) * block_0;
    return strips_0[u32(2) * _S3 + part_0] + strips_0[u32(2) * (_S3 + u32(1)) + part_0] + strips_0[u32(2) * (_S3 + u32(2)) + part_0] + strips_0[u32(2) * (_S3 + u32(3)) + part_0] + strips_0[u32(2) * (_S3 + u32(4)) + part_0];
}

var<workgroup> all_bits_0 : atomic<u32>;

var<workgroup> squares_0 : atomic<u32>;

fn floor_sqrt_0( value_2 : u32) -> u32
{
    var root_0 : u32 = u32(sqrt(f32(value_2)));
    var root_1 : u32 = root_0 - u32((root_0 * root_0) > value_2);
    var _S4 : u32 = root_1 + u32(1);
    return root_1 + u32((_S4 * _S4) <= value_2);
}

fn to_bytes_0( values_1 : vec4<i32>,  length_1 : u32,  thread_0 : u32) -> u32
{
    workgroupBarrier();
    if(thread_0 == u32(0))
    {
        atomicStore(&(all_bits_0), u32(1));
        atomicStore(&(squares_0), u32(0));
    }
    workgroupBarrier();
    var _S5 : vec4<u32> = vec4<u32>(abs(values_1));
    var own_0 : u32 = ((((((_S5.x) | ((_S5.y)))) | ((_S5.z)))) | ((_S5.w)));
    var _S6 : bool = own_0 != u32(0);
    if(_S6)
    {
        var _S7 : u32 = atomicOr(&(all_bits_0), own_0);
    }
    workgroupBarrier();
    var _S8 : u32 = atomicLoad(&(all_bits_0));
    var magnitudes_0 : vec4<u32> = (((_S5 << (vec4<u32>((u32(31) - top_bit_0(_S8)))))) >> (vec4<u32>(u32(21))));
    var squared_0 : vec4<u32> = magnitudes_0 * magnitudes_0;
    if(_S6)
    {
        var _S9 : u32 = atomicAdd(&(squares_0), squared_0.x + squared_0.y + squared_0.z + squared_0.w);
    }
    workgroupBarrier();
    var _S10 : u32 = (length_1 << (u32(16)));
    var _S11 : u32 = atomicLoad(&(squares_0));
    var _S12 : u32 = _S10 / max(floor_sqrt_0(_S11), u32(1));
    var _S13 : vec4<i32> = vec4<i32>(min(((magnitudes_0 * vec4<u32>(_S12) + vec4<u32>(u32(32768))) >> (vec4<u32>(u32(16)))), vec4<u32>(vec4<i32>(i32(127)))));
    var _S14 : vec4<u32> = vec4<u32>(vec4<i32>(i32(128)) + select(_S13, (vec4<i32>(0) - _S13), values_1 < vec4<i32>(i32(0))));
    return ((((((_S14.x) | ((((_S14.y) << (u32(8))))))) | ((((_S14.z) << (u32(16))))))) | ((((_S14.w) << (u32(24))))));
}

fn Integral_sum_0( _S15 : Integral_0,  _S16 : u32,  _S17 : u32,  _S18 : u32) -> i32
{
    var below_0 : u32 = _S16 + _S18 * _S15.pitch_0;
    return i32(entryPointParams_sums_0[below_0 + _S17] - entryPointParams_sums_0[below_0] - entryPointParams_sums_0[_S16 + _S17] + entryPointParams_sums_0[_S16]);
}

fn direction_0( _S19 : i32,  _S20 : i32) -> u32
{
    var abs_x_0 : u32 = u32(abs(_S19));
    var abs_y_0 : u32 = u32(abs(_S20));
    var _S21 : u32 = u32(256) * min(abs_x_0, abs_y_0) / max(max(abs_x_0, abs_y_0), u32(1));
    var angle_0 : u32 = entryPointParams_tables_0[u32(4096) + _S21];
    var angle_1 : u32 = select(angle_0, u32(1024) - angle_0, abs_y_0 > abs_x_0);
    var angle_2 : u32 = select(angle_1, u32(2048) - angle_1, _S19 < i32(0));
    return select(angle_2, u32(4096) - angle_2, _S20 < i32(0)) % u32(4096);
}

fn vote_0( _S22 : Integral_0,  _S23 : vec4<u32>,  _S24 : u32)
{
    var size_0 : u32 = ((((_S23.w) >> (u32(12)))) & (u32(524287)));
    var half_0 : u32 = (size_0 + u32(30)) / u32(60);
    var side_0 : u32 = u32(2) * half_0;
    var offset_0 : vec2<u32> = vec2<u32>((_S24 & (u32(255))), (((_S24 >> (u32(8)))) & (u32(255)))) * vec2<u32>(size_0) * vec2<u32>(u32(32)) / vec2<u32>(u32(15));
    var edge_0 : vec2<i32> = (((vec2<i32>(_S23.zy + offset_0) - vec2<i32>(i32(u32(6) * size_0 * u32(32) / u32(15)))) >> (vec2<u32>(u32(8))))) + vec2<i32>(i32(1)) - vec2<i32>(i32(half_0));
    var _S25 : i32 = edge_0.x;
    var _S26 : i32 = edge_0.y;
    var _S27 : i32 = i32(side_0);
    if((((((min(_S25, _S26)) < i32(0)) | (((_S25 + _S27) > i32(_S22.width_0))))) | (((_S26 + _S27) > i32(_S22.height_0)))))
    {
        return;
    }
    var corner_0 : u32 = Integral_corner_0(_S22, u32(_S25), u32(_S26));
    var vote_1 : vec2<i32> = ((vec2<i32>(Integral_sum_0(_S22, corner_0, side_0, side_0)) - vec2<i32>(i32(2)) * vec2<i32>(Integral_sum_0(_S22, corner_0, half_0, side_0), Integral_sum_0(_S22, corner_0, side_0, half_0))) >> (vec2<u32>((max(top_bit_0(side_0 * half_0), u32(3)) - u32(3)))));
    var _S28 : i32 = vote_1.x;
    var _S29 : i32 = vote_1.y;
    var _S30 : u32 = direction_0(_S28, _S29);
    var degrees_0 : u32 = (_S30 * u32(360) + u32(2048)) / u32(4096) % u32(360);
    var bin_0 : u32 = (degrees_0 / u32(5) * u32(2) + u32((degrees_0 % u32(5)) != u32(0)) + u32(11)) % u32(144);
    var _S31 : i32 = i32((_S24 >> (u32(16))));
    var _S32 : i32 = atomicAdd(&(bins_0[bin_0]), _S28 * _S31);
    var _S33 : i32 = atomicAdd(&(bins_0[u32(144) + bin_0]), _S29 * _S31);
    return;
}

fn orientation_0( _S34 : Integral_0,  _S35 : vec4<u32>,  _S36 : u32) -> u32
{
    workgroupBarrier();
    if(_S36 < u32(288))
    {
        atomicStore(&(bins_0[_S36]), i32(0));
    }
    var _S37 : u32 = u32(128) + _S36;
    if(_S37 < u32(288))
    {
        atomicStore(&(bins_0[_S37]), i32(0));
    }
    var _S38 : u32 = u32(256) + _S36;
    if(_S38 < u32(288))
    {
        atomicStore(&(bins_0[_S38]), i32(0));
    }
    if(_S36 == u32(0))
    {
        atomicStore(&(sector_bits_0), u32(1));
        atomicStore(&(best_0), u32(0));
    }
    workgroupBarrier();
    if(_S36 < u32(113))
    {
        vote_0(_S34, _S35, entryPointParams_tables_0[u32(4353) + _S36]);
    }
    workgroupBarrier();
    var _S39 : vec2<i32> = vec2<i32>(i32(0));
    var _S40 : bool = _S36 < u32(72);
    var sector_0 : vec2<i32>;
    if(_S40)
    {
        var _S41 : u32 = u32(2) * _S36;
        var _S42 : u32 = min(_S41, _S41 - u32(144));
        var _S43 : i32 = atomicLoad(&(bins_0[_S42]));
        var _S44 : i32 = atomicLoad(&(bins_0[u32(144) + _S42]));
        var _S45 : vec2<i32> = vec2<i32>(_S43, _S44);
        var _S46 : u32 = _S41 + u32(1);
        var _S47 : u32 = min(_S46, _S46 - u32(144));
        var _S48 : i32 = atomicLoad(&(bins_0[_S47]));
        var _S49 : i32 = atomicLoad(&(bins_0[u32(144) + _S47]));
        var sector_1 : vec2<i32> = _S45 + vec2<i32>(_S48, _S49);
        var _S50 : u32 = _S41 + u32(2);
        var _S51 : u32 = min(_S50, _S50 - u32(144));
        var _S52 : i32 = atomicLoad(&(bins_0[_S51]));
        var _S53 : i32 = atomicLoad(&(bins_0[u32(144) + _S51]));
        var sector_2 : vec2<i32> = sector_1 + vec2<i32>(_S52, _S53);
        var _S54 : u32 = _S41 + u32(3);
        var _S55 : u32 = min(_S54, _S54 - u32(144));
        var _S56 : i32 = atomicLoad(&(bins_0[_S55]));
        var _S57 : i32 = atomicLoad(&(bins_0[u32(144) + _S55]));
        var sector_3 : vec2<i32> = sector_2 + vec2<i32>(_S56, _S57);
        var _S58 : u32 = _S41 + u32(4);
        var _S59 : u32 = min(_S58, _S58 - u32(144));
        var _S60 : i32 = atomicLoad(&(bins_0[_S59]));
        var _S61 : i32 = atomicLoad(&(bins_0[u32(144) + _S59]));
        var sector_4 : vec2<i32> = sector_3 + vec2<i32>(_S60, _S61);
        var _S62 : u32 = _S41 + u32(5);
        var _S63 : u32 = min(_S62, _S62 - u32(144));
        var _S64 : i32 = atomicLoad(&(bins_0[_S63]));
        var _S65 : i32 = atomicLoad(&(bins_0[u32(144) + _S63]));
        var sector_5 : vec2<i32> = sector_4 + vec2<i32>(_S64, _S65);
        var _S66 : u32 = _S41 + u32(6);
        var _S67 : u32 = min(_S66, _S66 - u32(144));
        var _S68 : i32 = atomicLoad(&(bins_0[_S67]));
        var _S69 : i32 = atomicLoad(&(bins_0[u32(144) + _S67]));
        var sector_6 : vec2<i32> = sector_5 + vec2<i32>(_S68, _S69);
        var _S70 : u32 = _S41 + u32(7);
        var _S71 : u32 = min(_S70, _S70 - u32(144));
        var _S72 : i32 = atomicLoad(&(bins_0[_S71]));
        var _S73 : i32 = atomicLoad(&(bins_0[u32(144) + _S71]));
        var sector_7 : vec2<i32> = sector_6 + vec2<i32>(_S72, _S73);
        var _S74 : u32 = _S41 + u32(8);
        var _S75 : u32 = min(_S74, _S74 - u32(144));
        var _S76 : i32 = atomicLoad(&(bins_0[_S75]));
        var _S77 : i32 = atomicLoad(&(bins_0[u32(144) + _S75]));
        var sector_8 : vec2<i32> = sector_7 + vec2<i32>(_S76, _S77);
        var _S78 : u32 = _S41 + u32(9);
        var _S79 : u32 = min(_S78, _S78 - u32(144));
        var _S80 : i32 = atomicLoad(&(bins_0[_S79]));
        var _S81 : i32 = atomicLoad(&(bins_0[u32(144) + _S79]));
        var sector_9 : vec2<i32> = sector_8 + vec2<i32>(_S80, _S81);
        var _S82 : u32 = _S41 + u32(10);
        var _S83 : u32 = min(_S82, _S82 - u32(144));
        var _S84 : i32 = atomicLoad(&(bins_0[_S83]));
        var _S85 : i32 = atomicLoad(&(bins_0[u32(144) + _S83]));
        var sector_10 : vec2<i32> = sector_9 + vec2<i32>(_S84, _S85);
        var _S86 : u32 = _S41 + u32(11);
        var _S87 : u32 = min(_S86, _S86 - u32(144));
        var _S88 : i32 = atomicLoad(&(bins_0[_S87]));
        var _S89 : i32 = atomicLoad(&(bins_0[u32(144) + _S87]));
        var sector_11 : vec2<i32> = sector_10 + vec2<i32>(_S88, _S89);
        var _S90 : u32 = _S41 + u32(12);
        var _S91 : u32 = min(_S90, _S90 - u32(144));
        var _S92 : i32 = atomicLoad(&(bins_0[_S91]));
        var _S93 : i32 = atomicLoad(&(bins_0[u32(144) + _S91]));
        var sector_12 : vec2<i32> = sector_11 + vec2<i32>(_S92, _S93);
        var _S94 : u32 = _S41 + u32(13);
        var _S95 : u32 = min(_S94, _S94 - u32(144));
        var _S96 : i32 = atomicLoad(&(bins_0[_S95]));
        var _S97 : i32 = atomicLoad(&(bins_0[u32(144) + _S95]));
        var sector_13 : vec2<i32> = sector_12 + vec2<i32>(_S96, _S97);
        var _S98 : u32 = _S41 + u32(14);
        var _S99 : u32 = min(_S98, _S98 - u32(144));
        var _S100 : i32 = atomicLoad(&(bins_0[_S99]));
        var _S101 : i32 = atomicLoad(&(bins_0[u32(144) + _S99]));
        var sector_14 : vec2<i32> = sector_13 + vec2<i32>(_S100, _S101);
        var _S102 : u32 = _S41 + u32(15);
        var _S103 : u32 = min(_S102, _S102 - u32(144));
        var _S104 : i32 = atomicLoad(&(bins_0[_S103]));
        var _S105 : i32 = atomicLoad(&(bins_0[u32(144) + _S103]));
        var sector_15 : vec2<i32> = sector_14 + vec2<i32>(_S104, _S105);
        var _S106 : u32 = _S41 + u32(16);
        var _S107 : u32 = min(_S106, _S106 - u32(144));
        var _S108 : i32 = atomicLoad(&(bins_0[_S107]));
        var _S109 : i32 = atomicLoad(&(bins_0[u32(144) + _S107]));
        var sector_16 : vec2<i32> = sector_15 + vec2<i32>(_S108, _S109);
        var _S110 : u32 = _S41 + u32(17);
        var _S111 : u32 = min(_S110, _S110 - u32(144));
        var _S112 : i32 = atomicLoad(&(bins_0[_S111]));
        var _S113 : i32 = atomicLoad(&(bins_0[u32(144) + _S111]));
        var sector_17 : vec2<i32> = sector_16 + vec2<i32>(_S112, _S113);
        var _S114 : u32 = _S41 + u32(18);
        var _S115 : u32 = min(_S114, _S114 - u32(144));
        var _S116 : i32 = atomicLoad(&(bins_0[_S115]));
        var _S117 : i32 = atomicLoad(&(bins_0[u32(144) + _S115]));
        var sector_18 : vec2<i32> = sector_17 + vec2<i32>(_S116, _S117);
        var _S118 : u32 = _S41 + u32(19);
        var _S119 : u32 = min(_S118, _S118 - u32(144));
        var _S120 : i32 = atomicLoad(&(bins_0[_S119]));
        var _S121 : i32 = atomicLoad(&(bins_0[u32(144) + _S119]));
        var sector_19 : vec2<i32> = sector_18 + vec2<i32>(_S120, _S121);
        var _S122 : u32 = _S41 + u32(20);
        var _S123 : u32 = min(_S122, _S122 - u32(144));
        var _S124 : i32 = atomicLoad(&(bins_0[_S123]));
        var _S125 : i32 = atomicLoad(&(bins_0[u32(144) + _S123]));
        var sector_20 : vec2<i32> = sector_19 + vec2<i32>(_S124, _S125);
        var _S126 : u32 = _S41 + u32(21);
        var _S127 : u32 = min(_S126, _S126 - u32(144));
        var _S128 : i32 = atomicLoad(&(bins_0[_S127]));
        var _S129 : i32 = atomicLoad(&(bins_0[u32(144) + _S127]));
        var sector_21 : vec2<i32> = sector_20 + vec2<i32>(_S128, _S129);
        var _S130 : u32 = _S41 + u32(22);
        var _S131 : u32 = min(_S130, _S130 - u32(144));
        var _S132 : i32 = atomicLoad(&(bins_0[_S131]));
        var _S133 : i32 = atomicLoad(&(bins_0[u32(144) + _S131]));
        var sector_22 : vec2<i32> = sector_21 + vec2<i32>(_S132, _S133);
        sectors_0[_S36] = sector_22;
        var _S134 : u32 = atomicOr(&(sector_bits_0), u32(((abs(sector_22.x)) | ((abs(sector_22.y))))));
        sector_0 = sector_22;
    }
    else
    {
        sector_0 = _S39;
    }
    workgroupBarrier();
    var _S135 : u32 = atomicLoad(&(sector_bits_0));
    var _S136 : vec2<u32> = vec2<u32>((max(top_bit_0(_S135), u32(14)) - u32(14)));
    var parts_0 : vec2<u32> = (vec2<u32>(abs(sector_0)) >> (_S136));
    if(_S40)
    {
        var _S137 : u32 = parts_0.x;
        var _S138 : u32 = parts_0.y;
        var _S139 : u32 = atomicMax(&(best_0), ((((_S137 * _S137 + _S138 * _S138) & (u32(4294967168)))) | ((u32(127) - _S36))));
    }
    workgroupBarrier();
    var _S140 : u32 = atomicLoad(&(best_0));
    var longest_0 : vec2<i32> = ((sectors_0[u32(127) - _S140 % u32(128)]) >> (_S136));
    var _S141 : u32 = direction_0(longest_0.x, longest_0.y);
    return _S141;
}

struct Sampler_0
{
     integral_1 : Integral_0,
     centre_0 : vec2<i32>,
     half_step_0 : vec2<i32>,
     size_1 : u32,
     lift_0 : u32,
     drop_0 : u32,
     factor_0 : u32,
};

fn cosine_and_sine_0( _S142 : u32) -> vec2<i32>
{
    return vec2<i32>(vec2<u32>(entryPointParams_tables_0[(_S142 + u32(1024)) % u32(4096)], entryPointParams_tables_0[_S142 % u32(4096)]));
}

fn Sampler_x24init_0( _S143 : Integral_0,  _S144 : vec4<u32>) -> Sampler_0
{
    var _S145 : Sampler_0;
    _S145.integral_1 = _S143;
    var _S146 : u32 = _S144.z;
    var _S147 : u32 = min(max(_S146 + u32(128), u32(256)) / u32(256), min(_S143.width_0, _S143.height_0));
    _S145.size_1 = _S147;
    var _S148 : u32 = _S147 * _S147;
    var top_1 : u32 = top_bit_0(_S148);
    var _S149 : u32 = u32(7) - min(top_1, u32(7));
    _S145.lift_0 = _S149;
    var _S150 : u32 = max(top_1, u32(7)) - u32(7);
    _S145.drop_0 = _S150;
    var _S151 : u32 = u32(4194304) / ((((_S148 << (_S149))) >> (_S150)));
    _S145.factor_0 = _S151;
    _S145.centre_0 = vec2<i32>(vec2<u32>(u32(4)) * _S144.xy);
    _S145.half_step_0 = ((vec2<i32>(i32(_S146)) * (((cosine_and_sine_0(_S144.w)) >> (vec2<u32>(u32(2))))) + vec2<i32>(i32(1024))) >> (vec2<u32>(u32(11))));
    return _S145;
}

fn Sampler_scaled_0( _S152 : Sampler_0,  _S153 : u32) -> u32
{
    var _S154 : u32 = _S152.size_1;
    return (((u32(Integral_sum_0(_S152.integral_1, _S153, _S154, _S154)) << ((_S152.lift_0)))) >> ((_S152.drop_0)));
}

fn Sampler_sample_0( _S155 : Sampler_0,  _S156 : i32,  _S157 : i32) -> i32
{
    var _S158 : i32 = _S155.half_step_0.x;
    var _S159 : i32 = _S155.half_step_0.y;
    var _S160 : vec2<u32> = vec2<u32>(u32(128));
    var _S161 : vec2<u32> = vec2<u32>(clamp((((_S155.centre_0 + vec2<i32>(_S156 * _S158 - _S157 * _S159, _S156 * _S159 + _S157 * _S158)) >> (vec2<u32>(u32(3))))) + vec2<i32>(i32(64)) - vec2<i32>((i32(64) * i32(_S155.size_1))), vec2<i32>(i32(0)), vec2<i32>(_S160 * (vec2<u32>(_S155.integral_1.width_0, _S155.integral_1.height_0) - vec2<u32>(_S155.size_1)))));
    var fraction_0 : vec2<u32> = _S161 % _S160;
    var upper_0 : u32 = Integral_corner_0(_S155.integral_1, _S161.x / u32(128), _S161.y / u32(128));
    var lower_0 : u32 = upper_0 + _S155.integral_1.pitch_0;
    var _S162 : u32 = fraction_0.x;
    var _S163 : u32 = u32(128) - _S162;
    var _S164 : u32 = fraction_0.y;
    return i32(((((((Sampler_scaled_0(_S155, upper_0) * _S163 + Sampler_scaled_0(_S155, upper_0 + u32(1)) * _S162) * (u32(128) - _S164) + (Sampler_scaled_0(_S155, lower_0) * _S163 + Sampler_scaled_0(_S155, lower_0 + u32(1)) * _S162) * _S164) >> (u32(14)))) * _S155.factor_0 + u32(32768)) >> (u32(16))));
}

fn descriptor_word_0( _S165 : ptr<function, WindowParameters_std140_0>,  _S166 : vec4<u32>,  _S167 : u32) -> u32
{
    var _S168 : u32 = _S166.w;
    var _S169 : Sampler_0 = Sampler_x24init_0(Integral_x24init_0((*_S165).integral_0), vec4<u32>(_S166.zy, max(((((_S168 >> (u32(12)))) & (u32(524287)))) * u32(7) / u32(40), u32(1)) * u32(256) / u32(21), (_S168 & (u32(4095)))));
    var index_0 : u32 = _S167;
    for(;;)
    {
        if(index_0 < u32(441))
        {
        }
        else
        {
            break;
        }
        var x_1 : u32 = index_0 / u32(3) % u32(21);
        var y_1 : u32 = index_0 / u32(63) * u32(3) + index_0 % u32(3);
        samples_0[y_1 * u32(21) + x_1] = Sampler_sample_0(_S169, i32(2) * i32(x_1) - i32(20), i32(2) * i32(y_1) - i32(20));
        index_0 = index_0 + u32(128);
    }
    workgroupBarrier();
    var values_2 : vec4<i32>;
    if(_S167 < u32(80))
    {
        var _S170 : u32 = (_S167 / u32(20) * u32(5) + _S167 % u32(5)) * u32(21) + _S167 / u32(5) % u32(4) * u32(5);
        var _S171 : u32 = _S170 + u32(21);
        var falling_0 : i32 = samples_0[_S171 + u32(1)] - samples_0[_S170];
        var _S172 : u32 = _S170 + u32(1);
        var rising_0 : i32 = samples_0[_S172] - samples_0[_S171];
        var _S173 : u32 = u32(4466) + u32(5) * _S167;
        var gradient_0 : vec2<i32> = vec2<i32>(falling_0 + rising_0, falling_0 - rising_0) * vec2<i32>(i32(entryPointParams_tables_0[_S173]));
        if(falling_0 < rising_0)
        {
            var _S174 : i32 = gradient_0.x;
            values_2 = vec4<i32>(i32(0), i32(0), _S174, abs(_S174));
        }
        else
        {
            var _S175 : i32 = gradient_0.x;
            values_2 = vec4<i32>(_S175, abs(_S175), i32(0), i32(0));
        }
        var _S176 : vec4<i32>;
        if(falling_0 < (- rising_0))
        {
            var _S177 : i32 = gradient_0.y;
            _S176 = vec4<i32>(i32(0), i32(0), _S177, abs(_S177));
        }
        else
        {
            var _S178 : i32 = gradient_0.y;
            _S176 = vec4<i32>(_S178, abs(_S178), i32(0), i32(0));
        }
        var _S179 : u32 = _S172 + u32(21);
        var falling_1 : i32 = samples_0[_S179 + u32(1)] - samples_0[_S172];
        var rising_1 : i32 = samples_0[_S172 + u32(1)] - samples_0[_S179];
        var gradient_1 : vec2<i32> = vec2<i32>(falling_1 + rising_1, falling_1 - rising_1) * vec2<i32>(i32(entryPointParams_tables_0[_S173 + u32(1)]));
        var _S180 : vec4<i32>;
        if(falling_1 < rising_1)
        {
            var _S181 : i32 = gradient_1.x;
            _S180 = vec4<i32>(i32(0), i32(0), _S181, abs(_S181));
        }
        else
        {
            var _S182 : i32 = gradient_1.x;
            _S180 = vec4<i32>(_S182, abs(_S182), i32(0), i32(0));
        }
        var sums_x_0 : vec4<i32> = values_2 + _S180;
        if(falling_1 < (- rising_1))
        {
            var _S183 : i32 = gradient_1.y;
            values_2 = vec4<i32>(i32(0), i32(0), _S183, abs(_S183));
        }
        else
        {
            var _S184 : i32 = gradient_1.y;
            values_2 = vec4<i32>(_S184, abs(_S184), i32(0), i32(0));
        }
        var sums_y_0 : vec4<i32> = _S176 + values_2;
        var index_1 : u32 = _S170 + u32(2);
        var _S185 : u32 = index_1 + u32(21);
        var falling_2 : i32 = samples_0[_S185 + u32(1)] - samples_0[index_1];
        var rising_2 : i32 = samples_0[index_1 + u32(1)] - samples_0[_S185];
        var gradient_2 : vec2<i32> = vec2<i32>(falling_2 + rising_2, falling_2 - rising_2) * vec2<i32>(i32(entryPointParams_tables_0[_S173 + u32(2)]));
        if(falling_2 < rising_2)
        {
            var _S186 : i32 = gradient_2.x;
            values_2 = vec4<i32>(i32(0), i32(0), _S186, abs(_S186));
        }
        else
        {
            var _S187 : i32 = gradient_2.x;
            values_2 = vec4<i32>(_S187, abs(_S187), i32(0), i32(0));
        }
        var sums_x_1 : vec4<i32> = sums_x_0 + values_2;
        if(falling_2 < (- rising_2))
        {
            var _S188 : i32 = gradient_2.y;
            values_2 = vec4<i32>(i32(0), i32(0), _S188, abs(_S188));
        }
        else
        {
            var _S189 : i32 = gradient_2.y;
            values_2 = vec4<i32>(_S189, abs(_S189), i32(0), i32(0));
        }
        var sums_y_1 : vec4<i32> = sums_y_0 + values_2;
        var index_2 : u32 = _S170 + u32(3);
        var _S190 : u32 = index_2 + u32(21);
        var falling_3 : i32 = samples_0[_S190 + u32(1)] - samples_0[index_2];
        var rising_3 : i32 = samples_0[index_2 + u32(1)] - samples_0[_S190];
        var gradient_3 : vec2<i32> = vec2<i32>(falling_3 + rising_3, falling_3 - rising_3) * vec2<i32>(i32(entryPointParams_tables_0[_S173 + u32(3)]));
        if(falling_3 < rising_3)
        {
            var _S191 : i32 = gradient_3.x;
            values_2 = vec4<i32>(i32(0), i32(0), _S191, abs(_S191));
        }
        else
        {
            var _S192 : i32 = gradient_3.x;
            values_2 = vec4<i32>(_S192, abs(_S192), i32(0), i32(0));
        }
        var sums_x_2 : vec4<i32> = sums_x_1 + values_2;
        if(falling_3 < (- rising_3))
        {
            var _S193 : i32 = gradient_3.y;
            values_2 = vec4<i32>(i32(0), i32(0), _S193, abs(_S193));
        }
        else
        {
            var _S194 : i32 = gradient_3.y;
            values_2 = vec4<i32>(_S194, abs(_S194), i32(0), i32(0));
        }
        var sums_y_2 : vec4<i32> = sums_y_1 + values_2;
        var index_3 : u32 = _S170 + u32(4);
        var _S195 : u32 = index_3 + u32(21);
        var falling_4 : i32 = samples_0[_S195 + u32(1)] - samples_0[index_3];
        var rising_4 : i32 = samples_0[index_3 + u32(1)] - samples_0[_S195];
        var gradient_4 : vec2<i32> = vec2<i32>(falling_4 + rising_4, falling_4 - rising_4) * vec2<i32>(i32(entryPointParams_tables_0[_S173 + u32(4)]));
        if(falling_4 < rising_4)
        {
            var _S196 : i32 = gradient_4.x;
            values_2 = vec4<i32>(i32(0), i32(0), _S196, abs(_S196));
        }
        else
        {
            var _S197 : i32 = gradient_4.x;
            values_2 = vec4<i32>(_S197, abs(_S197), i32(0), i32(0));
        }
        var sums_x_3 : vec4<i32> = sums_x_2 + values_2;
        if(falling_4 < (- rising_4))
        {
            var _S198 : i32 = gradient_4.y;
            values_2 = vec4<i32>(i32(0), i32(0), _S198, abs(_S198));
        }
        else
        {
            var _S199 : i32 = gradient_4.y;
            values_2 = vec4<i32>(_S199, abs(_S199), i32(0), i32(0));
        }
        var sums_y_3 : vec4<i32> = sums_y_2 + values_2;
        var _S200 : u32 = u32(2) * _S167;
        strips_0[_S200] = sums_x_3;
        strips_0[_S200 + u32(1)] = sums_y_3;
    }
    workgroupBarrier();
    var _S201 : vec4<i32> = vec4<i32>(i32(0));
    var _S202 : u32 = (*_S165).values_0;
    if(((((*_S165).values_0) == u32(128)) & ((_S167 < u32(32)))))
    {
        values_2 = block_sum_0(_S167 / u32(2), _S167 % u32(2));
    }
    else
    {
        values_2 = _S201;
    }
    if(((_S202 == u32(64)) & ((_S167 < u32(16)))))
    {
        var sums_x_4 : vec4<i32> = block_sum_0(_S167, u32(0));
        var sums_y_4 : vec4<i32> = block_sum_0(_S167, u32(1));
        values_2 = vec4<i32>(sums_x_4.x + sums_x_4.z, sums_y_4.x + sums_y_4.z, sums_x_4.y + sums_x_4.w, sums_y_4.y + sums_y_4.w);
    }
    var _S203 : u32 = to_bytes_0(values_2, (*_S165).length_0, _S167);
    return _S203;
}

@compute
@workgroup_size(128, 1, 1)
fn describe_surf(@builtin(workgroup_id) group_0 : vec3<u32>, @builtin(local_invocation_index) thread_1 : u32)
{
    var index_4 : u32 = group_0.x;
    for(;;)
    {
        if(index_4 < (min(entryPointParams_counts_0[i32(0)], entryPointParams_0.parameters_0.capacity_0)))
        {
        }
        else
        {
            break;
        }
        var _S204 : vec4<u32> = entryPointParams_points_0[index_4];
        var feature_0 : vec4<u32> = _S204;
        var _S205 : u32 = select(u32(3072), ((_S204.w) & (u32(4095))), (entryPointParams_0.parameters_0.angle_mode_0) == u32(0));
        var angle_3 : u32;
        if((entryPointParams_0.parameters_0.angle_mode_0) == u32(1))
        {
            var _S206 : u32 = orientation_0(Integral_x24init_0(entryPointParams_0.parameters_0.integral_0), feature_0, thread_1);
            angle_3 = _S206;
        }
        else
        {
            angle_3 = _S205;
        }
        feature_0[i32(3)] = ((((feature_0.w) & (u32(4294963200)))) | (angle_3));
        if(thread_1 == u32(0))
        {
            entryPointParams_features_0[index_4] = feature_0;
        }
        if((entryPointParams_0.parameters_0.values_0) != u32(0))
        {
            var _S207 : WindowParameters_std140_0 = entryPointParams_0.parameters_0;
            var _S208 : u32 = descriptor_word_0(&(_S207), feature_0, thread_1);
            if(thread_1 < u32(32))
            {
                entryPointParams_rows_0[u32(32) * index_4 + thread_1] = select(u32(0), _S208, (u32(4) * thread_1) < (entryPointParams_0.parameters_0.values_0));
            }
        }
        index_4 = index_4 + entryPointParams_0.parameters_0.groups_0;
    }
    return;
}

