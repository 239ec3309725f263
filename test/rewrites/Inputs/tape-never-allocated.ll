target datalayout = "e-i64:64-i128:128-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

@promise.unique = private constant [17 x i8] c"shadowopt.unique\00"
@promise.apart = private constant [16 x i8] c"shadowopt.apart\00"
@promise.unwanted = private constant [19 x i8] c"shadowopt.unwanted\00"
@promise.concurrent = private constant [21 x i8] c"shadowopt.concurrent\00"
@promise.block.x = private constant [18 x i8] c"shadowopt.block.x\00"
@promise.block.y = private constant [18 x i8] c"shadowopt.block.y\00"
@promise.block.z = private constant [18 x i8] c"shadowopt.block.z\00"

; Function Attrs: convergent mustprogress nofree norecurse nounwind memory(read, argmem: readwrite, inaccessiblemem: none)
define dso_local void @primal(ptr nocapture noundef readonly %density, ptr nocapture noundef readonly %rgb, ptr nocapture noundef readonly %steps, ptr nocapture noundef readonly %start, ptr nocapture noundef writeonly %pixel, ptr nocapture noundef writeonly %range, i32 noundef %rays, float noundef %enough) local_unnamed_addr #0 {
  ret void
}

; Function Attrs: convergent mustprogress norecurse nounwind
define dso_local void @gradient(ptr nocapture noundef readonly %density, ptr nocapture noundef %d_density, ptr nocapture noundef readonly %rgb, ptr nocapture noundef %d_rgb, ptr nocapture noundef readonly %steps, ptr nocapture noundef readonly %start, ptr nocapture noundef writeonly %pixel, ptr nocapture noundef %d_pixel, ptr nocapture noundef writeonly %range, ptr nocapture noundef %d_range, i32 noundef %rays, float noundef %enough) local_unnamed_addr #1 {
entry:
  %"reg2mem alloca point" = bitcast i32 0 to i32
  %i = tail call noundef range(i32 0, 2147483647) i32 @llvm.nvvm.read.ptx.sreg.ctaid.x() #11
  %i1 = tail call noundef range(i32 1, 1025) i32 @llvm.nvvm.read.ptx.sreg.ntid.x() #11
  %mul.i.i = mul i32 %i, %i1
  %i2 = tail call noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x() #11
  %add.i.i = add i32 %mul.i.i, %i2
  %cmp.not.i = icmp ult i32 %add.i.i, %rays
  br i1 %cmp.not.i, label %for.body.i, label %diffe_ZL5marchPKfS0_S0_PKiPfS3_jf.exit

for.body.i:                                       ; preds = %__enzyme_exponentialallocation.exit63.i, %entry
  %_cache24.0.i.reg2mem307.0 = phi ptr [ null, %entry ], [ %i53.reg2mem275.0, %__enzyme_exponentialallocation.exit63.i ]
  %_cache.0.i.reg2mem305.0 = phi ptr [ null, %entry ], [ %i50.reg2mem281.0, %__enzyme_exponentialallocation.exit63.i ]
  %add27_cache.0.i.reg2mem303.0 = phi ptr [ null, %entry ], [ %i54.reg2mem273.0, %__enzyme_exponentialallocation.exit63.i ]
  %light.090_cache.0.i.reg2mem301.0 = phi ptr [ null, %entry ], [ %i49.reg2mem283.0, %__enzyme_exponentialallocation.exit63.i ]
  %mul13_cache.0.i.reg2mem299.0 = phi ptr [ null, %entry ], [ %i55.reg2mem271.0, %__enzyme_exponentialallocation.exit63.i ]
  %iv.i.reg2mem297.0 = phi i64 [ 1, %entry ], [ %iv.next.i, %__enzyme_exponentialallocation.exit63.i ]
  %mean.095.i.reg2mem295.0 = phi float [ 0.000000e+00, %entry ], [ %add29.i, %__enzyme_exponentialallocation.exit63.i ]
  %travelled.094.i.reg2mem293.0 = phi float [ 0.000000e+00, %entry ], [ %add27.i, %__enzyme_exponentialallocation.exit63.i ]
  %b.093.i.reg2mem291.0 = phi float [ 0.000000e+00, %entry ], [ %add25.i, %__enzyme_exponentialallocation.exit63.i ]
  %g.092.i.reg2mem289.0 = phi float [ 0.000000e+00, %entry ], [ %add22.i, %__enzyme_exponentialallocation.exit63.i ]
  %r.091.i.reg2mem287.0 = phi float [ 0.000000e+00, %entry ], [ %add19.i, %__enzyme_exponentialallocation.exit63.i ]
  %light.090.i.reg2mem285.0 = phi float [ 0.000000e+00, %entry ], [ %mul31.i, %__enzyme_exponentialallocation.exit63.i ]
  %_cache33.0.i.reg2mem309.0 = phi ptr [ null, %entry ], [ %i51.reg2mem279.0, %__enzyme_exponentialallocation.exit63.i ]
  %add12_cache.0.i.reg2mem311.0 = phi ptr [ null, %entry ], [ %i52.reg2mem277.0, %__enzyme_exponentialallocation.exit63.i ]
  %iv.next.i = add nuw nsw i64 %iv.i.reg2mem297.0, 1
  %i23 = and i64 %iv.i.reg2mem297.0, 1
  %i24 = icmp eq i64 %i23, 0
  %i25 = tail call range(i64 0, 64) i64 @llvm.ctpop.i64(i64 %iv.next.i)
  %i26 = icmp ult i64 %i25, 3
  %i27 = and i1 %i24, %i26
  br i1 %i27, label %grow.i62.i, label %__enzyme_exponentialallocation.exit61.i

__enzyme_exponentialallocation.exit61.i:          ; preds = %for.body.i
  %i28 = getelementptr inbounds float, ptr %light.090_cache.0.i.reg2mem301.0, i64 %iv.i.reg2mem297.0
  store float %light.090.i.reg2mem285.0, ptr %i28, align 4
  br label %__enzyme_exponentialallocation.exit63.i

grow.i62.i:                                       ; preds = %for.body.i
  %i29 = tail call range(i64 1, 64) i64 @llvm.ctlz.i64(i64 %iv.next.i, i1 true)
  %i30 = sub nuw nsw i64 64, %i29
  %i31 = shl i64 4, %i30
  %i32 = lshr exact i64 %i31, 1
  %i33 = tail call noalias nonnull ptr @malloc(i64 %i31) #12
  %i34 = sub i64 %i31, %i32
  %i35 = getelementptr inbounds i8, ptr %i33, i64 %i32
  tail call void @llvm.memset.p0.i64(ptr align 1 %i35, i8 0, i64 %i34, i1 false)
  tail call void @llvm.memcpy.p0.p0.i64(ptr align 1 %i33, ptr align 1 %add12_cache.0.i.reg2mem311.0, i64 %i32, i1 false)
  %i36 = tail call noalias nonnull ptr @malloc(i64 %i31) #12
  %i37 = getelementptr inbounds i8, ptr %i36, i64 %i32
  tail call void @llvm.memset.p0.i64(ptr align 1 %i37, i8 0, i64 %i34, i1 false)
  tail call void @llvm.memcpy.p0.p0.i64(ptr align 1 %i36, ptr align 1 %_cache33.0.i.reg2mem309.0, i64 %i32, i1 false)
  %i38 = tail call noalias nonnull ptr @malloc(i64 %i31) #12
  %i39 = getelementptr inbounds i8, ptr %i38, i64 %i32
  tail call void @llvm.memset.p0.i64(ptr align 1 %i39, i8 0, i64 %i34, i1 false)
  tail call void @llvm.memcpy.p0.p0.i64(ptr align 1 %i38, ptr align 1 %_cache24.0.i.reg2mem307.0, i64 %i32, i1 false)
  %i40 = tail call noalias nonnull ptr @malloc(i64 %i31) #12
  %i41 = getelementptr inbounds i8, ptr %i40, i64 %i32
  tail call void @llvm.memset.p0.i64(ptr align 1 %i41, i8 0, i64 %i34, i1 false)
  tail call void @llvm.memcpy.p0.p0.i64(ptr align 1 %i40, ptr align 1 %_cache.0.i.reg2mem305.0, i64 %i32, i1 false)
  %i42 = tail call noalias nonnull ptr @malloc(i64 %i31) #12
  %i43 = getelementptr inbounds i8, ptr %i42, i64 %i32
  tail call void @llvm.memset.p0.i64(ptr align 1 %i43, i8 0, i64 %i34, i1 false)
  tail call void @llvm.memcpy.p0.p0.i64(ptr align 1 %i42, ptr align 1 %add27_cache.0.i.reg2mem303.0, i64 %i32, i1 false)
  %i44 = tail call noalias nonnull ptr @malloc(i64 %i31) #12
  %i45 = getelementptr inbounds i8, ptr %i44, i64 %i32
  tail call void @llvm.memset.p0.i64(ptr align 1 %i45, i8 0, i64 %i34, i1 false)
  tail call void @llvm.memcpy.p0.p0.i64(ptr align 1 %i44, ptr align 1 %light.090_cache.0.i.reg2mem301.0, i64 %i32, i1 false)
  %i46 = getelementptr inbounds float, ptr %i44, i64 %iv.i.reg2mem297.0
  store float %light.090.i.reg2mem285.0, ptr %i46, align 4
  %i47 = tail call noalias nonnull ptr @malloc(i64 %i31) #12
  %i48 = getelementptr inbounds i8, ptr %i47, i64 %i32
  tail call void @llvm.memset.p0.i64(ptr align 1 %i48, i8 0, i64 %i34, i1 false)
  tail call void @llvm.memcpy.p0.p0.i64(ptr align 1 %i47, ptr align 1 %mul13_cache.0.i.reg2mem299.0, i64 %i32, i1 false)
  br label %__enzyme_exponentialallocation.exit63.i

__enzyme_exponentialallocation.exit63.i:          ; preds = %grow.i62.i, %__enzyme_exponentialallocation.exit61.i
  %i49.reg2mem283.0 = phi ptr [ %i44, %grow.i62.i ], [ %light.090_cache.0.i.reg2mem301.0, %__enzyme_exponentialallocation.exit61.i ]
  %i50.reg2mem281.0 = phi ptr [ %i40, %grow.i62.i ], [ %_cache.0.i.reg2mem305.0, %__enzyme_exponentialallocation.exit61.i ]
  %i51.reg2mem279.0 = phi ptr [ %i36, %grow.i62.i ], [ %_cache33.0.i.reg2mem309.0, %__enzyme_exponentialallocation.exit61.i ]
  %i52.reg2mem277.0 = phi ptr [ %i33, %grow.i62.i ], [ %add12_cache.0.i.reg2mem311.0, %__enzyme_exponentialallocation.exit61.i ]
  %i53.reg2mem275.0 = phi ptr [ %i38, %grow.i62.i ], [ %_cache24.0.i.reg2mem307.0, %__enzyme_exponentialallocation.exit61.i ]
  %i54.reg2mem273.0 = phi ptr [ %i42, %grow.i62.i ], [ %add27_cache.0.i.reg2mem303.0, %__enzyme_exponentialallocation.exit61.i ]
  %i55.reg2mem271.0 = phi ptr [ %i47, %grow.i62.i ], [ %mul13_cache.0.i.reg2mem299.0, %__enzyme_exponentialallocation.exit61.i ]
  %i56 = shl nuw nsw i64 %iv.i.reg2mem297.0, 3
  %scevgep2.i = getelementptr i8, ptr null, i64 %i56
  %i57 = trunc i64 %iv.i.reg2mem297.0 to i32
  %i58 = mul nuw nsw i64 %iv.i.reg2mem297.0, 12
  %scevgep1.i = getelementptr i8, ptr null, i64 %i58
  %i59 = add nuw nsw i64 %iv.i.reg2mem297.0, 0
  %i60 = shl i64 %i59, 2
  %scevgep.i = getelementptr i8, ptr %density, i64 %i60
  %i61 = load float, ptr %scevgep.i, align 4, !tbaa !6, !alias.scope !10, !noalias !13
  %add9.i = fadd contract float %i61, 1.000000e+00
  %mul10.i = fmul contract float %add9.i, 0xBFB99999A0000000
  %i62 = load float, ptr %scevgep2.i, align 4, !tbaa !6, !alias.scope !15, !noalias !18
  %add12.i = fadd contract float %i62, 1.000000e+00
  %mul13.i = fmul contract float %mul10.i, %add12.i
  %i63 = getelementptr inbounds float, ptr %i55.reg2mem271.0, i64 %iv.i.reg2mem297.0
  store float %mul13.i, ptr %i63, align 4
  %i64 = getelementptr inbounds float, ptr %i52.reg2mem277.0, i64 %iv.i.reg2mem297.0
  store float %add12.i, ptr %i64, align 4
  %call14.i = tail call contract float @__nv_expf(float noundef %mul13.i) #13
  %sub15.i = fsub contract float 1.000000e+00, %call14.i
  %mul16.i = fmul contract float %light.090.i.reg2mem285.0, %sub15.i
  %i65 = load float, ptr %scevgep1.i, align 4, !tbaa !6, !alias.scope !20, !noalias !23
  %mul18.i = fmul contract float %i65, %mul16.i
  %add19.i = fadd contract float %r.091.i.reg2mem287.0, %mul18.i
  %arrayidx20.i = getelementptr inbounds i8, ptr %scevgep1.i, i64 4
  %i66 = load float, ptr %arrayidx20.i, align 4, !tbaa !6, !alias.scope !20, !noalias !23
  %mul21.i = fmul contract float %mul16.i, %i66
  %add22.i = fadd contract float %g.092.i.reg2mem289.0, %mul21.i
  %arrayidx23.i = getelementptr inbounds i8, ptr %scevgep1.i, i64 8
  %i67 = load float, ptr %arrayidx23.i, align 4, !tbaa !6, !alias.scope !20, !noalias !23
  %mul24.i = fmul contract float %mul16.i, %i67
  %add25.i = fadd contract float %b.093.i.reg2mem291.0, %mul24.i
  %arrayidx26.i = getelementptr inbounds i8, ptr %scevgep2.i, i64 4
  %i68 = load float, ptr %arrayidx26.i, align 4, !tbaa !6, !alias.scope !15, !noalias !18
  %add27.i = fadd contract float %travelled.094.i.reg2mem293.0, %i68
  %i69 = getelementptr inbounds float, ptr %i54.reg2mem273.0, i64 %iv.i.reg2mem297.0
  store float %add27.i, ptr %i69, align 4
  %i70 = getelementptr inbounds float, ptr %i51.reg2mem279.0, i64 %iv.i.reg2mem297.0
  store float %i65, ptr %i70, align 4, !tbaa !6
  %i71 = getelementptr inbounds float, ptr %i53.reg2mem275.0, i64 %iv.i.reg2mem297.0
  store float %i66, ptr %i71, align 4, !tbaa !6
  %i72 = getelementptr inbounds float, ptr %i50.reg2mem281.0, i64 %iv.i.reg2mem297.0
  store float %i67, ptr %i72, align 4, !tbaa !6
  %mul28.i = fmul contract float %mul16.i, %add27.i
  %add29.i = fadd contract float %mean.095.i.reg2mem295.0, %mul28.i
  %sub30.i = fsub contract float 1.000000e+00, %sub15.i
  %mul31.i = fmul contract float %light.090.i.reg2mem285.0, %sub30.i
  %cmp32.i = fcmp contract uge float %mul31.i, %enough
  %inc.i = add nuw i32 %i57, 1
  %cmp8.i = icmp ult i32 %inc.i, 0
  %or.cond.i = select i1 %cmp32.i, i1 %cmp8.i, i1 false
  br i1 %or.cond.i, label %for.body.i, label %cleanup52.i, !llvm.loop !25

cleanup52.i:                                      ; preds = %__enzyme_exponentialallocation.exit63.i
  %mul39.i = mul i32 %add.i.i, 3
  %idxprom40.i = zext i32 %mul39.i to i64
  %arrayidx41.i = getelementptr inbounds float, ptr %pixel, i64 %idxprom40.i
  store float %add19.i, ptr %arrayidx41.i, align 4, !tbaa !6, !alias.scope !28, !noalias !31
  %add43.i = add i32 %mul39.i, 1
  %idxprom44.i = zext i32 %add43.i to i64
  %arrayidx45.i = getelementptr inbounds float, ptr %pixel, i64 %idxprom44.i
  store float %add22.i, ptr %arrayidx45.i, align 4, !tbaa !6, !alias.scope !28, !noalias !31
  %add47.i = add i32 %mul39.i, 2
  %idxprom48.i = zext i32 %add47.i to i64
  %arrayidx49.i = getelementptr inbounds float, ptr %pixel, i64 %idxprom48.i
  store float %add25.i, ptr %arrayidx49.i, align 4, !tbaa !6, !alias.scope !28, !noalias !31
  %arrayidx51.i = getelementptr inbounds float, ptr %range, i64 0
  store float %add29.i, ptr %arrayidx51.i, align 4, !tbaa !6, !alias.scope !33, !noalias !36
  %"arrayidx51'ipg_unwrap.i" = getelementptr inbounds float, ptr %d_range, i64 0
  %i73 = load float, ptr %"arrayidx51'ipg_unwrap.i", align 4, !tbaa !6, !alias.scope !36, !noalias !33
  store float 0.000000e+00, ptr %"arrayidx51'ipg_unwrap.i", align 4, !tbaa !6, !alias.scope !36, !noalias !33
  %"arrayidx49'ipg_unwrap.i" = getelementptr inbounds float, ptr %d_pixel, i64 %idxprom48.i
  %i74 = load float, ptr %"arrayidx49'ipg_unwrap.i", align 4, !tbaa !6, !alias.scope !31, !noalias !28
  store float 0.000000e+00, ptr %"arrayidx49'ipg_unwrap.i", align 4, !tbaa !6, !alias.scope !31, !noalias !28
  %"arrayidx45'ipg_unwrap.i" = getelementptr inbounds float, ptr %d_pixel, i64 %idxprom44.i
  %i75 = load float, ptr %"arrayidx45'ipg_unwrap.i", align 4, !tbaa !6, !alias.scope !31, !noalias !28
  store float 0.000000e+00, ptr %"arrayidx45'ipg_unwrap.i", align 4, !tbaa !6, !alias.scope !31, !noalias !28
  %"arrayidx41'ipg_unwrap.i" = getelementptr inbounds float, ptr %d_pixel, i64 %idxprom40.i
  %i76 = load float, ptr %"arrayidx41'ipg_unwrap.i", align 4, !tbaa !6, !alias.scope !31, !noalias !28
  store float 0.000000e+00, ptr %"arrayidx41'ipg_unwrap.i", align 4, !tbaa !6, !alias.scope !31, !noalias !28
  %mul_unwrap.i = mul i32 0, 3
  %idx.ext3_unwrap.i = zext i32 %mul_unwrap.i to i64
  %_unwrap20.i = shl nuw nsw i64 %idx.ext3_unwrap.i, 2
  %i117 = getelementptr i8, ptr %d_rgb, i64 %_unwrap20.i
  %idx.ext_unwrap.i = zext i32 0 to i64
  br label %invertfor.body.i

invertfor.body.preheader.i:                       ; preds = %invertfor.body.i
  tail call void @free(ptr %i55.reg2mem271.0) #12
  tail call void @free(ptr %i49.reg2mem283.0) #12
  tail call void @free(ptr %i54.reg2mem273.0) #12
  tail call void @free(ptr %i50.reg2mem281.0) #12
  tail call void @free(ptr %i53.reg2mem275.0) #12
  tail call void @free(ptr %i51.reg2mem279.0) #12
  tail call void @free(ptr %i52.reg2mem277.0) #12
  br label %diffe_ZL5marchPKfS0_S0_PKiPfS3_jf.exit

invertfor.body.i:                                 ; preds = %incinvertfor.body.i, %cleanup52.i
  %"mul31'de.0.i.reg2mem253.0" = phi float [ 0.000000e+00, %cleanup52.i ], [ %i115, %incinvertfor.body.i ]
  %"iv'ac.0.i.reg2mem251.0" = phi i64 [ %iv.i.reg2mem297.0, %cleanup52.i ], [ %i116, %incinvertfor.body.i ]
  %i77 = getelementptr inbounds float, ptr %i55.reg2mem271.0, i64 %"iv'ac.0.i.reg2mem251.0"
  %i78 = load float, ptr %i77, align 4
  %i79 = tail call contract float @__nv_expf(float noundef %i78) #13
  %sub15_unwrap.i = fsub contract float 1.000000e+00, %i79
  %i80 = getelementptr inbounds float, ptr %i49.reg2mem283.0, i64 %"iv'ac.0.i.reg2mem251.0"
  %i81 = load float, ptr %i80, align 4
  %i82 = getelementptr inbounds float, ptr %i54.reg2mem273.0, i64 %"iv'ac.0.i.reg2mem251.0"
  %i83 = load float, ptr %i82, align 4
  %i84 = fmul fast float %i83, %i73
  %i85 = getelementptr inbounds float, ptr %i50.reg2mem281.0, i64 %"iv'ac.0.i.reg2mem251.0"
  %i86 = load float, ptr %i85, align 4, !tbaa !6
  %i87 = fmul fast float %i86, %i74
  %i88 = fadd fast float %i87, %i84
  %mul16_unwrap.i = fmul contract float %i81, %sub15_unwrap.i
  %i89 = fmul fast float %mul16_unwrap.i, %i74
  %_unwrap21.i = mul nuw nsw i64 %"iv'ac.0.i.reg2mem251.0", 12
  %"scevgep1'ipg_unwrap.i" = getelementptr i8, ptr %i117, i64 %_unwrap21.i
  %"arrayidx23'ipg_unwrap.i" = getelementptr inbounds i8, ptr %"scevgep1'ipg_unwrap.i", i64 8
  %i90 = atomicrmw fadd ptr %"arrayidx23'ipg_unwrap.i", float %i89 monotonic, align 4
  %i91 = getelementptr inbounds float, ptr %i53.reg2mem275.0, i64 %"iv'ac.0.i.reg2mem251.0"
  %i92 = load float, ptr %i91, align 4, !tbaa !6
  %i93 = fmul fast float %i92, %i75
  %i94 = fadd fast float %i88, %i93
  %i95 = fmul fast float %mul16_unwrap.i, %i75
  %"arrayidx20'ipg_unwrap.i" = getelementptr inbounds i8, ptr %"scevgep1'ipg_unwrap.i", i64 4
  %i96 = atomicrmw fadd ptr %"arrayidx20'ipg_unwrap.i", float %i95 monotonic, align 4
  %i97 = fmul fast float %mul16_unwrap.i, %i76
  %i98 = getelementptr inbounds float, ptr %i51.reg2mem279.0, i64 %"iv'ac.0.i.reg2mem251.0"
  %i99 = load float, ptr %i98, align 4, !tbaa !6
  %i100 = fmul fast float %i99, %i76
  %i101 = fadd fast float %i94, %i100
  %i102 = atomicrmw fadd ptr %"scevgep1'ipg_unwrap.i", float %i97 monotonic, align 4
  %i103 = fsub fast float %"mul31'de.0.i.reg2mem253.0", %i101
  %i104 = tail call fast float @__nv_expf(float %i78)
  %i105 = getelementptr inbounds float, ptr %i52.reg2mem277.0, i64 %"iv'ac.0.i.reg2mem251.0"
  %i106 = load float, ptr %i105, align 4
  %i107 = fmul fast float %i81, 0xBFB99999A0000000
  %i108 = fmul fast float %i107, %i104
  %i109 = fmul fast float %i108, %i103
  %i110 = fmul fast float %i109, %i106
  %_unwrap45.i1 = add i64 %"iv'ac.0.i.reg2mem251.0", %idx.ext_unwrap.i
  %_unwrap47.i = shl i64 %_unwrap45.i1, 2
  %"scevgep'ipg_unwrap.i" = getelementptr i8, ptr %d_density, i64 %_unwrap47.i
  %i111 = atomicrmw fadd ptr %"scevgep'ipg_unwrap.i", float %i110 monotonic, align 4
  %i112 = icmp eq i64 %"iv'ac.0.i.reg2mem251.0", 0
  br i1 %i112, label %invertfor.body.preheader.i, label %incinvertfor.body.i

incinvertfor.body.i:                              ; preds = %invertfor.body.i
  %i113 = fsub fast float %i101, %"mul31'de.0.i.reg2mem253.0"
  %i114 = fmul fast float %i113, %sub15_unwrap.i
  %i115 = fadd fast float %i114, %"mul31'de.0.i.reg2mem253.0"
  %i116 = add nsw i64 %"iv'ac.0.i.reg2mem251.0", -1
  br label %invertfor.body.i

diffe_ZL5marchPKfS0_S0_PKiPfS3_jf.exit:           ; preds = %invertfor.body.preheader.i, %entry
  ret void
}

; Function Attrs: convergent mustprogress nofree nounwind willreturn memory(none)
declare dso_local float @__nv_expf(float noundef) local_unnamed_addr #2

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.nvvm.read.ptx.sreg.ctaid.x() #3

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.nvvm.read.ptx.sreg.ntid.x() #3

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.nvvm.read.ptx.sreg.tid.x() #3

; Function Attrs: mustprogress nofree nounwind willreturn allockind("alloc,uninitialized") allocsize(0) memory(inaccessiblemem: readwrite)
declare noalias noundef ptr @malloc(i64 noundef) local_unnamed_addr #4

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: write)
declare void @llvm.memset.p0.i64(ptr nocapture writeonly, i8, i64, i1 immarg) #5

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i64 @llvm.ctpop.i64(i64) #3

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i64 @llvm.ctlz.i64(i64, i1 immarg) #3

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i64(ptr noalias nocapture writeonly, ptr noalias nocapture readonly, i64, i1 immarg) #6

; Function Attrs: mustprogress nounwind willreturn allockind("free") memory(argmem: readwrite, inaccessiblemem: readwrite)
declare void @free(ptr allocptr nocapture noundef) local_unnamed_addr #7

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: write)
declare void @llvm.assume(i1 noundef) #8

; Function Attrs: nocallback nounwind
declare void @llvm.nvvm.membar.gl() #9

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite)
declare i64 @llvm.annotation.i64.p0(i64, ptr, ptr, i32) #10

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.nvvm.read.ptx.sreg.tid.y() #3

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.nvvm.read.ptx.sreg.ctaid.y() #3

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.nvvm.read.ptx.sreg.ntid.y() #3

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.nvvm.read.ptx.sreg.nctaid.x() #3

attributes #0 = { convergent mustprogress nofree norecurse nounwind memory(read, argmem: readwrite, inaccessiblemem: none) "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_90" "target-features"="+ptx85,+sm_90" "uniform-work-group-size"="true" }
attributes #1 = { convergent mustprogress norecurse nounwind "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_90" "target-features"="+ptx85,+sm_90" "uniform-work-group-size"="true" }
attributes #2 = { convergent mustprogress nofree nounwind willreturn memory(none) "enzyme_math"="expf" "frame-pointer"="all" "implements"="llvm.exp.f32" "implements2"="expf" "no-trapping-math"="true" "prev_linkage"="0" "stack-protector-buffer-size"="8" "target-cpu"="sm_90" "target-features"="+ptx85,+sm_90" }
attributes #3 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #4 = { mustprogress nofree nounwind willreturn allockind("alloc,uninitialized") allocsize(0) memory(inaccessiblemem: readwrite) "alloc-family"="malloc" }
attributes #5 = { nocallback nofree nounwind willreturn memory(argmem: write) }
attributes #6 = { nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #7 = { mustprogress nounwind willreturn allockind("free") memory(argmem: readwrite, inaccessiblemem: readwrite) "alloc-family"="malloc" }
attributes #8 = { nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: write) }
attributes #9 = { nocallback nounwind }
attributes #10 = { nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite) }
attributes #11 = { mustprogress willreturn }
attributes #12 = { nounwind }
attributes #13 = { convergent mustprogress nounwind willreturn memory(none) }

!nvvm.annotations = !{!0, !1}
!llvm.module.flags = !{!2, !3, !4}
!llvm.ident = !{!5}

!0 = !{ptr @primal, !"kernel", i32 1}
!1 = !{ptr @gradient, !"kernel", i32 1}
!2 = !{i32 1, !"wchar_size", i32 4}
!3 = !{i32 4, !"nvvm-reflect-ftz", i32 0}
!4 = !{i32 7, !"frame-pointer", i32 2}
!5 = !{!"Debian clang version 19.1.7 (3~deb12u1)"}
!6 = !{!7, !7, i64 0}
!7 = !{!"float", !8, i64 0}
!8 = !{!"omnipotent char", !9, i64 0}
!9 = !{!"Simple C++ TBAA"}
!10 = !{!11}
!11 = distinct !{!11, !12, !"primal"}
!12 = distinct !{!12, !" diff: %density"}
!13 = !{!14}
!14 = distinct !{!14, !12, !"shadow_0"}
!15 = !{!16}
!16 = distinct !{!16, !17, !"primal"}
!17 = distinct !{!17, !" diff: %steps"}
!18 = !{!19}
!19 = distinct !{!19, !17, !"shadow_0"}
!20 = !{!21}
!21 = distinct !{!21, !22, !"primal"}
!22 = distinct !{!22, !" diff: %rgb"}
!23 = !{!24}
!24 = distinct !{!24, !22, !"shadow_0"}
!25 = distinct !{!25, !26, !27}
!26 = !{!"llvm.loop.mustprogress"}
!27 = !{!"llvm.loop.peeled.count", i32 1}
!28 = !{!29}
!29 = distinct !{!29, !30, !"primal"}
!30 = distinct !{!30, !" diff: %pixel"}
!31 = !{!32}
!32 = distinct !{!32, !30, !"shadow_0"}
!33 = !{!34}
!34 = distinct !{!34, !35, !"primal"}
!35 = distinct !{!35, !" diff: %range"}
!36 = !{!37}
!37 = distinct !{!37, !35, !"shadow_0"}
