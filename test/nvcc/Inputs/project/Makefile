# Written for nvcc. The two sources named kernels.cu are each compiled in their own folder.
NVCC ?= nvcc
GPUS = -gencode arch=compute_80,code=sm_80 -gencode arch=compute_90,code=[sm_90,compute_90]
FLAGS = $(GPUS) -O2 -std=c++17 --use_fast_math -lineinfo -Xcompiler -Wall,-fPIC -DTITLE='"sum, weighted"' -MMD -MP

all: fit fit-by-host-linker

%/kernels.o: %/kernels.cu
	cd $* && $(NVCC) $(FLAGS) -I.. -dc kernels.cu

libkernels.a: forward/kernels.o backward/kernels.o
	$(NVCC) -lib $^ -o $@

main.o: main.cpp
	$(NVCC) $(FLAGS) -c $< -o $@

fit: main.o libkernels.a
	$(NVCC) $(GPUS) main.o -L. -lkernels -o $@

linked.o: forward/kernels.o backward/kernels.o
	$(NVCC) $(GPUS) -dlink $^ -o $@

fit-by-host-linker: main.o linked.o libkernels.a
	$(CXX) $^ -L$(CUDA_HOME)/lib64 -L$(CUDA_HOME)/lib -lcudart_static -lpthread -ldl -lrt -o $@

-include main.d
