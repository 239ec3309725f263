"""An extension as PyTorch's manual has them. It knows nothing of ShadowOpt."""

from setuptools import setup
from torch.utils.cpp_extension import BuildExtension, CUDAExtension

flags = ["-O3", "--use_fast_math", "--expt-extended-lambda", "-Xfatbin=-compress-all", "--threads", "2"]
setup(
    name="table_lookup",
    ext_modules=[CUDAExtension("table_lookup", ["lookup.cu"], extra_compile_args={"nvcc": flags})],
    cmdclass={"build_ext": BuildExtension},
)
