// GMP's own mini-gmp, which needs no configuration, and the functions on lists that it lacks.
#pragma once

#include <stdio.h>

#include <mini-gmp.h>
#include <mini-mpq.h>

#define MINI_GMP_EACH(type, action, ...)                          \
    for (type **each_ = (type *[]){__VA_ARGS__}; *each_; each_++) \
    action(*each_)
#define mpz_inits(...) MINI_GMP_EACH(__mpz_struct, mpz_init, __VA_ARGS__)
#define mpz_clears(...) MINI_GMP_EACH(__mpz_struct, mpz_clear, __VA_ARGS__)
#define mpq_inits(...) MINI_GMP_EACH(__mpq_struct, mpq_init, __VA_ARGS__)
#define mpq_clears(...) MINI_GMP_EACH(__mpq_struct, mpq_clear, __VA_ARGS__)
