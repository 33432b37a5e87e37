//! The site includes every standard header, which takes eight times as long as a class does.
//! So a class first gets the headers whose names it mentions, and more only if it needs them.

use std::collections::HashSet;

use crate::solution::Halt;
use crate::user_code::language::Build;
use crate::user_code::language::native::{SYNTAX, own_file};
use crate::user_code::language::scan::words_in;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Headers {
    Mentioned,
    Common,
    All,
}

/// These cost next to nothing. In libstdc++, `<cstdlib>` has every overload of `abs`.
const ALWAYS: &str = "cassert cctype climits cstddef cstdint cstdio cstdlib cstring exception new \
    type_traits utility version";

/// The common headers, each with the names that call for it besides its own. A function that
/// could be called without its header, as another overload, must be listed here.
const BY_NAME: [(&str, &str); 24] = [
    (
        "algorithm",
        "adjacent_find all_of any_of binary_search clamp copy copy_backward copy_if copy_n count \
         count_if equal equal_range fill fill_n find find_end find_first_of find_if find_if_not \
         for_each for_each_n generate generate_n includes is_partitioned is_permutation is_sorted \
         iter_swap lexicographical_compare lower_bound make_heap max max_element merge min \
         min_element minmax minmax_element mismatch move_backward next_permutation none_of \
         nth_element partial_sort partition pop_heap prev_permutation push_heap ranges remove \
         remove_if replace replace_if reverse reverse_copy rotate sample search search_n \
         set_difference set_intersection set_union shuffle sort sort_heap stable_partition \
         stable_sort swap_ranges transform unique upper_bound",
    ),
    ("array", "to_array"),
    ("bitset", ""),
    (
        "cmath",
        "INFINITY M_PI NAN acos asin atan atan2 cbrt ceil copysign cos cosh exp exp2 fabs fdim \
         floor fma fmax fmin fmod hypot isfinite isinf isnan ldexp lerp llround log log10 log1p \
         log2 lround modf nearbyint pow remainder rint round signbit sin sinh sqrt tan tanh trunc",
    ),
    ("deque", ""),
    (
        "functional",
        "bind cref equal_to function greater greater_equal hash invoke less less_equal minus \
         multiplies plus ref",
    ),
    ("iomanip", "quoted setfill setprecision setw"),
    ("iostream", "cerr cin clog cout endl flush ios ios_base istream ostream"),
    ("limits", "numeric_limits"),
    ("list", ""),
    ("map", "multimap"),
    ("memory", "make_shared make_unique shared_ptr unique_ptr weak_ptr"),
    (
        "numeric",
        "accumulate adjacent_difference gcd inner_product iota lcm midpoint partial_sum reduce \
         transform_reduce",
    ),
    ("optional", "make_optional nullopt"),
    ("queue", "priority_queue"),
    ("set", "multiset"),
    ("sstream", "istringstream ostringstream stringstream"),
    ("stack", ""),
    ("stdexcept", "invalid_argument logic_error out_of_range runtime_error"),
    ("string", "getline stoi stol stoll string_view to_string"),
    ("tuple", "apply make_tuple tie"),
    ("unordered_map", "unordered_multimap"),
    ("unordered_set", "unordered_multiset"),
    ("vector", ""),
];

/// The standard headers, but for those that fail without a flag or a library of their own.
const STANDARD: &str = "algorithm any array atomic barrier bit bitset cassert cctype cerrno cfenv \
    cfloat charconv chrono cinttypes climits clocale cmath codecvt compare complex concepts \
    condition_variable csetjmp csignal cstdarg cstddef cstdint cstdio cstdlib cstring ctime cuchar \
    cwchar cwctype deque exception expected filesystem flat_map flat_set format forward_list \
    fstream functional future generator initializer_list iomanip ios iosfwd iostream istream \
    iterator latch limits list locale map mdspan memory memory_resource mutex new numbers numeric \
    optional ostream print queue random ranges ratio regex scoped_allocator semaphore set \
    shared_mutex source_location span spanstream sstream stack stacktrace stdexcept stdfloat \
    stop_token streambuf string string_view syncstream system_error thread tuple type_traits \
    typeindex typeinfo unordered_map unordered_set utility valarray variant vector version";

impl Headers {
    /// Writes `site.h`, which the bridge includes ahead of the solution.
    pub(super) fn write(self, build: &Build, source: &str) -> Result<(), Halt> {
        let includes = self.includes(source)?;
        let has_streams = includes.contains("<iostream>");
        let define = if has_streams { "#define TTT_JUDGE_STREAMS\n" } else { "" };
        build.folder.write(own_file("site.h"), &(includes + define))?;
        // Many solutions include GCC's header of all headers, and it would undo the saving.
        let real =
            "#if __has_include_next(<bits/stdc++.h>)\n#include_next <bits/stdc++.h>\n#endif\n";
        let stand_in = if self == Self::All { real } else { "" };
        // Like the real one, it takes a new look at NDEBUG.
        let stand_in = format!("#include <cassert>\n{stand_in}");
        build.folder.write(own_file("include/bits/stdc++.h"), &stand_in)?;
        Ok(())
    }

    /// The lines that include the headers.
    pub(super) fn includes(self, source: &str) -> Result<String, Halt> {
        let include = |name: &str| format!("#include <{name}>\n");
        if self == Self::All {
            let if_present =
                |name| format!("#if __has_include(<{name}>)\n{}#endif\n", include(name));
            let all: String = STANDARD.split_whitespace().map(if_present).collect();
            return Ok(all + "#ifdef __cpp_impl_coroutine\n#include <coroutine>\n#endif\n");
        }
        let code = SYNTAX.code_only(source)?;
        let mentioned: HashSet<&str> = words_in(&code).collect();
        let mut text: String = ALWAYS.split_whitespace().map(include).collect();
        for (header, names) in BY_NAME {
            let mut names = names.split_whitespace().chain([header]);
            if self == Self::Common || names.any(|name| mentioned.contains(name)) {
                text += &include(header);
            }
        }
        // Other libraries keep `abs` of a double here.
        Ok(text + "#ifndef __GLIBCXX__\n#include <cmath>\n#endif\n")
    }
}
