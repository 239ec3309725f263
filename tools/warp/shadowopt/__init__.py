"""ShadowOpt for Python front ends. See shadowopt.warp."""
