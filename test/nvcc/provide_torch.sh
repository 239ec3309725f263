#!/usr/bin/env bash
# Installs into build-torch as little of PyTorch as pytorch.test needs, or says why that test will be skipped.
# shellcheck source=tools/setup.sh
source "$(dirname "$0")/../../tools/setup.sh"

python_tools=$PWD/build-torch
torch=torch==2.11.0

loads() { "$python_tools/bin/python" -c 'import torch.utils.cpp_extension' 2>/dev/null; }

skip() {
  say "$1: the test of a PyTorch extension is skipped"
  rm -rf "$python_tools"
  exit
}

# PyTorch builds extensions only with the CUDA release that it was built with.
[[ $(PATH=${CUDA_HOME:+$CUDA_HOME/bin:}$PATH:/usr/local/cuda/bin nvcc --version 2>&1) == *'release 13.'* ]] ||
  skip "No CUDA 13"
install_packages python3-dev
loads && exit

# A full toolkit has most of the libraries that PyTorch would download, which are gigabytes.
install_python_packages --no-compile 'setuptools>=77,<82' ninja numpy filelock typing-extensions || skip "No PyPI"
install_python_packages --no-compile --no-deps "$torch" nvidia-cufile==1.15.1.6 nvidia-cusparselt-cu13==0.8.0 \
  nvidia-nvshmem-cu13==3.4.5 || skip "No $torch for this Python"
loads || { install_python_packages --no-compile "$torch" && loads; } || skip "PyTorch does not load"
