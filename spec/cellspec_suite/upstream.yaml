# The MindSpore functions that the spec must account for. `cellspec coverage` matches them with the rules' `sources`.
# A section with `before` lists every function whose syntax tree, docstring or text differs between the two releases.
# A function that no rule cites needs a `reason` why a program in one CPU process cannot observe it.
format: 1
sections:
  - file: mindspore/python/mindspore/nn/__init__.py
    before: "2.2.14"
    release: "2.3.0rc2"
    note: >-
      The file defines no function; its list of exported names changed.
    functions:
      - {name: __all__, change: code}

  - file: mindspore/python/mindspore/nn/cell.py
    before: "2.2.14"
    release: "2.3.0rc2"
    functions:
      - {name: Cell.__call__, change: code}
      - {name: Cell.__del__, change: code}
      - {name: Cell.__delattr__, change: code}
      - {name: Cell.__getattr__, change: code}
      - {name: Cell.__init__, change: code}
      - {name: Cell.__setattr__, change: code}
      - {name: Cell._backward_hook_construct, change: code}
      - {name: Cell._cast_mixed_precision_inputs, change: comments}
      - {name: Cell._check_cell_flags_in_pynative, change: removed}
      - {name: Cell._check_compile_dynamic_shape, change: code}
      - {name: Cell._get_compile_args, change: added}
      - {name: Cell._init_check, change: added}
      - {name: Cell._predict, change: added}
      - {name: Cell._run_construct, change: code}
      - name: Cell._run_tracefunc
        change: removed
        reason: >-
          It ran only under the trace decorator of the private module ops._tracefunc, which no public API applies.
      - {name: Cell._self_check, change: added}
      - {name: Cell._set_attr_for_tensor, change: removed}
      - {name: Cell.add_flags, change: code}
      - {name: Cell.bprop_debug, change: docstring, reason: Only a link in its docstring changed.}
      - {name: Cell.compile, change: code}
      - {name: Cell.compile_and_run, change: code}
      - {name: Cell.construct, change: code}
      - {name: Cell.infer_param_pipeline_stage, change: code}
      - {name: Cell.insert_child_to_cell, change: code}
      - {name: Cell.insert_param_to_cell, change: code}
      - {name: Cell.parameters_and_names, change: docstring, reason: Only a link in its docstring changed.}
      - {name: Cell.pipeline_stage, change: docstring}
      - {name: Cell.recompute, change: code}
      - {name: Cell.register_backward_hook, change: code}
      - {name: Cell.register_forward_hook, change: code}
      - {name: Cell.register_forward_pre_hook, change: code}
      - {name: Cell.set_boost, change: docstring, reason: Only a link in its docstring changed.}
      - {name: Cell.set_train, change: docstring, reason: Only a link in its docstring changed.}
      - {name: Cell.trainable_params, change: docstring, reason: Only a link in its docstring changed.}
      - {name: GraphCell.__call__, change: code}
      - {name: _check_args, change: removed}

  - file: mindspore/python/mindspore/nn/cell.py
    before: "2.3.0"
    release: "2.4.1"
    functions:
      - {name: Cell.__call__, change: code}
      - name: Cell.__del__
        change: code
        reason: >-
          It no longer lowers the compiler's count of live GraphCells. That count only chose which compiler passes run,
          and no public API reads it.
      - {name: Cell.__init__, change: code}
      - {name: Cell._add_mixed_precision_flag, change: code}
      - {name: Cell._backward_hook_construct, change: code}
      - {name: Cell._call_custom_bprop, change: added}
      - {name: Cell._call_post_process, change: added}
      - {name: Cell._call_pre_process, change: added}
      - {name: Cell._complex_call, change: added}
      - {name: Cell._hook_fn_registered, change: code}
      - {name: Cell._init_check, change: code}
      - {name: Cell._run_backward_pre_hook, change: added}
      - {name: Cell._run_construct, change: code}
      - {name: Cell._run_forward_hook, change: code}
      - {name: Cell._run_forward_pre_hook, change: code}
      - {name: Cell.add_flags, change: code}
      - {name: Cell.bprop_debug, change: docstring, reason: Only a link in its docstring changed.}
      - {name: Cell.enable_backward_hook, change: added}
      - {name: Cell.recompute, change: code}
      - {name: Cell.register_backward_hook, change: code}
      - {name: Cell.register_backward_pre_hook, change: added}
      - {name: Cell.register_forward_hook, change: code}
      - {name: Cell.register_forward_pre_hook, change: code}
      - {name: Cell.set_inputs, change: code}
      - {name: Cell.shard, change: code}
      - name: GraphCell.__init__
        change: code
        reason: >-
          It no longer raises the compiler's count of live GraphCells. That count only chose which compiler passes run,
          and no public API reads it.

  - file: mindspore/python/mindspore/nn/cell.py
    before: "2.7.0rc1"
    release: "2.7.1"
    functions:
      - {name: Cell.__call__, change: code}
      - {name: Cell.__init__, change: code}
      - {name: Cell._backward_hook_construct, change: removed}
      - {name: Cell._hook_fn_registered, change: removed}
      - {name: Cell._jit_backward_hook, change: added}
      - {name: Cell._jit_backward_pre_hook, change: added}
      - {name: Cell._jit_forward_hook, change: added}
      - {name: Cell._jit_forward_pre_hook, change: added}
      - {name: Cell._recompute, change: comments}
      - {name: Cell._run_backward_pre_hook, change: removed}
      - {name: Cell._run_construct, change: code}
      - {name: Cell._run_forward_hook, change: code}
      - {name: Cell._run_forward_pre_hook, change: code}
      - {name: Cell._self_check, change: code}
      - {name: Cell._set_attr_for_param_or_param_tuple, change: code}
      - {name: Cell.compile, change: code}
      - {name: Cell.compile_phase, change: added}
      - {name: Cell.compiled, change: added}
      - {name: Cell.flatten_weights, change: removed}
      - {name: Cell.offload, change: code}
      - {name: Cell.pipeline_segment, change: docstring}
      - {name: Cell.place, change: removed}
      - {name: Cell.recompute, change: code}
      - {name: Cell.register_backward_hook, change: code}
      - {name: Cell.register_backward_pre_hook, change: code}
      - {name: Cell.register_forward_hook, change: code}
      - {name: Cell.register_forward_pre_hook, change: code}
      - {name: Cell.register_load_state_dict_post_hook, change: code}
      - {name: Cell.register_load_state_dict_pre_hook, change: code}
      - {name: Cell.register_state_dict_post_hook, change: code}
      - {name: Cell.register_state_dict_pre_hook, change: code}
      - {name: Cell.set_data_parallel, change: code}
      - {name: Cell.set_inputs, change: comments}
      - {name: Cell.set_param_ps, change: removed}
      - {name: Cell.shard, change: code}
      - {name: register_cell_buffer_registration_hook, change: code}

  - file: mindspore/ccsrc/frontend/optimizer/ad/kpynative.cc
    release: "1.10.0"
    note: >-
      The list comes from an earlier 1.x revision of the file, so it lacks the helpers that were added by 1.10.0.
      Overloads share a row.
    functions:
      - {name: BuildFakeBProp}
      - {name: BuildOnesLikeValue}
      - {name: BuildZerosLikeNode}
      - {name: BuildZerosLikeValue}
      - name: ClearKPynativeCellStaticRes
        reason: >-
          It empties caches of gradient graphs when the framework releases its resources, and changes no value.
      - {name: GetHyperAdd}
      - {name: GetOnesLike}
      - {name: GetZerosLike}
      - {name: GradPynativeCellBegin}
      - {name: GradPynativeCellEnd}
      - {name: GradPynativeOp}
      - {name: GradPynativeWithBProp}
      - {name: "KPynativeCellImpl::AllReferencesStopped"}
      - {name: "KPynativeCellImpl::BackPropagate"}
      - {name: "KPynativeCellImpl::BackPropagateOneCNodeWithBPropFuncGraph"}
      - {name: "KPynativeCellImpl::BackPropagateOneCNodeWithFPropFuncGraph"}
      - {name: "KPynativeCellImpl::BuildAdjoint"}
      - {name: "KPynativeCellImpl::BuildAdjointForInput"}
      - {name: "KPynativeCellImpl::BuildBPropCutFuncGraph"}
      - {name: "KPynativeCellImpl::BuildKNode"}
      - {name: "KPynativeCellImpl::BuildKNodeForCNodeInput"}
      - {name: "KPynativeCellImpl::BuildKNodeListFromPrimalCNode"}
      - {name: "KPynativeCellImpl::BuildMakeSequenceBprop"}
      - {name: "KPynativeCellImpl::Finish"}
      - {name: "KPynativeCellImpl::ForgeCNodeAdjoint"}
      - {name: "KPynativeCellImpl::ForgeGetItemAdjoint"}
      - {name: "KPynativeCellImpl::ForgeMakeSequenceAdjoint"}
      - {name: "KPynativeCellImpl::GetBPropFromFProp"}
      - {name: "KPynativeCellImpl::GetLastNodeReverseIter"}
      - {name: "KPynativeCellImpl::KPynativeCellImpl"}
      - {name: "KPynativeCellImpl::KPynativeOp"}
      - {name: "KPynativeCellImpl::KPynativeWithBProp"}
      - {name: "KPynativeCellImpl::KPynativeWithFProp"}
      - {name: "KPynativeCellImpl::PropagateStopGradient"}
      - {name: "KPynativeCellImpl::ReplacePrimalParameter"}
      - {name: "KPynativeCellImpl::SetOutput"}
      - {name: "KPynativeCellImpl::SetSensAndWeights"}
      - {name: "KPynativeCellImpl::UpdateOutputNodeOfTopCell"}
      - {name: OptimizeBPropFuncGraph}
      - {name: "PynativeAdjoint::AccumulateDout"}
      - {name: "PynativeAdjoint::PynativeAdjoint"}
      - {name: "PynativeAdjoint::RealDout"}
      - {name: "PynativeAdjoint::fg"}
      - {name: "PynativeAdjoint::fg_type"}
      - {name: "PynativeAdjoint::k_node"}
      - {name: "PynativeAdjoint::op_args"}
      - {name: "PynativeAdjoint::out"}
      - {name: "PynativeAdjoint::set_k_node"}
      - {name: "PynativeAdjoint::users"}
      - name: ShallowCopyValue
        reason: >-
          It copies a tensor's handle so that the tape can free memory early, and changes no value. 1.10.0 no longer
          defines it in this file.
      - {name: ZerosLikePrimOptPass}
