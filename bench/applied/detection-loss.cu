// Loss of each anchor of an object detector: focal loss over the classes and complete IoU for its box.
#include "../corpus/prelude.cuh"

extern "C" __device__ float __nv_atanf(float) __attribute__((const));
extern "C" __device__ float __nv_fminf(float, float) __attribute__((const));
extern "C" __device__ float __nv_fmaxf(float, float) __attribute__((const));
extern "C" __device__ float __nv_fabsf(float) __attribute__((const));
extern "C" __device__ float __nv_log1pf(float) __attribute__((const));

constexpr int CLASSES = 20;

struct Box {
  float x, y, w, h;
  __device__ float left() const { return x - 0.5f * w; }
  __device__ float right() const { return x + 0.5f * w; }
  __device__ float top() const { return y - 0.5f * h; }
  __device__ float bottom() const { return y + 0.5f * h; }
};

DEVICE float square(float x) { return x * x; }

// Offsets are relative to the anchor, whose height is 1.
DEVICE Box decode(const float *t, float aspect) {
  return {0.5f * t[0] * aspect, 0.5f * t[1], aspect * expf(__nv_fminf(t[2], 0.9f)),
          expf(__nv_fminf(t[3], 0.9f))};
}

DEVICE float complete_iou(const Box &p, const Box &g) {
  float w = __nv_fminf(p.right(), g.right()) - __nv_fmaxf(p.left(), g.left());
  float h = __nv_fminf(p.bottom(), g.bottom()) - __nv_fmaxf(p.top(), g.top());
  float overlap = w > 0.f && h > 0.f ? w * h : 0.f;
  float iou = overlap / (p.w * p.h + g.w * g.h - overlap);
  float diagonal = square(__nv_fmaxf(p.right(), g.right()) - __nv_fminf(p.left(), g.left())) +
                   square(__nv_fmaxf(p.bottom(), g.bottom()) - __nv_fminf(p.top(), g.top()));
  float shape = 0.4052847f * square(__nv_atanf(g.w / g.h) - __nv_atanf(p.w / p.h));
  return iou - (square(p.x - g.x) + square(p.y - g.y)) / diagonal -
         square(shape) / (1.f - iou + shape + 1e-6f);
}

DEVICE float focal(float logit, bool positive, float alpha) {
  float margin = positive ? logit : -logit;
  float entropy = __nv_fmaxf(-margin, 0.f) + __nv_log1pf(expf(-__nv_fabsf(margin)));
  return (positive ? alpha : 1.f - alpha) * square(1.f - expf(-entropy)) * entropy;
}

// logits is [image, class, anchor]. A match below `objects` names a true box, one equal to it is ignored,
// and the rest are background.
DEVICE void detection_loss(const float *logits, const float *offsets, const float *truth, const int *label,
                           const int *match, float *loss, int anchors, int objects, float alpha,
                           float box_weight) {
  int a = global_x(), image = blockIdx.y;
  if (a >= anchors) return;
  int i = image * anchors + a, m = match[i];
  if (m == objects) {
    loss[i] = 0.f;
    return;
  }
  int wanted = m < objects ? label[image * objects + m] : -1;
  float total = 0.f;
#pragma unroll
  for (int c = 0; c < CLASSES; c++)
    total += focal(3.f * logits[(image * CLASSES + c) * anchors + a] - 2.f, c == wanted, alpha);
  if (wanted >= 0) {
    float aspect = a % 3 == 0 ? 0.5f : a % 3 == 1 ? 1.f : 2.f;
    Box target = decode(truth + 4 * (image * objects + m), aspect);
    total += box_weight * (1.f - complete_iou(decode(offsets + 4 * i, aspect), target));
  }
  loss[i] = total;
}

KERNEL primal(const float *logits, const float *offsets, const float *truth, const int *label,
              const int *match, float *loss, int anchors, int objects, float alpha, float box_weight) {
  detection_loss(logits, offsets, truth, label, match, loss, anchors, objects, alpha, box_weight);
}

KERNEL gradient(const float *logits, float *d_logits, const float *offsets, float *d_offsets,
                const float *truth, const int *label, const int *match, float *loss, float *d_loss,
                int anchors, int objects, float alpha, float box_weight) {
  GRADIENT(detection_loss, DUP(logits), DUP(offsets), CONST(truth), CONST(label), CONST(match), DUP(loss),
           CONST(anchors), CONST(objects), CONST(alpha), CONST(box_weight));
}
