#pragma once

// Hot loops are compiled twice on x86-64: for any processor, and for one with AVX2 and BMI2, whose
// shifts, minima and counts of leading zeros are quicker. They hold only integers, so both give the
// same bits.

namespace ringfall::cells {

#if defined(__x86_64__) && !defined(__AVX2__)

template <class Work>
[[gnu::target("avx2,bmi,bmi2,lzcnt"), gnu::flatten]] auto with_avx2(Work work) {
    return work();
}

template <class Work>
auto with_best_instructions(Work work) {
    const bool has_them = __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&
                          __builtin_cpu_supports("bmi2");
    return has_them ? with_avx2(work) : work();
}

#else

template <class Work>
auto with_best_instructions(Work work) {
    return work();
}

#endif

}  // namespace ringfall::cells
