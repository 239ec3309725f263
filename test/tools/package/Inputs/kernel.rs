// A sum of all threads to one slot. It needs no `core`, so rustc needs nothing installed for the GPU.
#![feature(no_core, lang_items, abi_ptx, asm_experimental_arch, rustc_attrs, decl_macro)]
#![no_core]
#![allow(internal_features)]

#[lang = "pointee_sized"]
trait PointeeSized {}
#[lang = "meta_sized"]
trait MetaSized: PointeeSized {}
#[lang = "sized"]
trait Sized: MetaSized {}
#[lang = "copy"]
trait Copy {}
impl Copy for f32 {}
impl Copy for u32 {}
impl Copy for *mut f32 {}
#[rustc_builtin_macro]
macro asm() {}

#[no_mangle]
pub unsafe extern "ptx-kernel" fn gradient(d_w: *mut f32) {
    let (thread, seed): (u32, f32);
    asm!("mov.u32 {}, %tid.x;", out(reg32) thread);
    asm!("cvt.rn.f32.u32 {}, {};", out(reg32) seed, in(reg32) thread);
    asm!("red.add.f32 [{}], {};", in(reg64) d_w, in(reg32) seed);
}
