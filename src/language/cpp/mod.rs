use regex::Regex;

use super::scan::{USUAL_NAME, choose, classes, code_only};
use super::tool::Tool;
use super::{Build, Language, c};
use crate::solution::Halt;

pub(super) const LANGUAGE: Language = Language {
    name: "cpp",
    starter_file: "solution.cpp",
    starter: include_str!("solution.cpp"),
    extensions: &["cpp", "cc", "cxx", "c++", "hpp", "hh", "h"],
    prepare,
};

const STANDARDS: [&str; 4] = ["-std=c++23", "-std=c++2b", "-std=c++20", "-std=c++17"];
/// The standard headers, but for those that fail without a flag or a library of their own.
const HEADERS: &str = "algorithm any array atomic barrier bit bitset cassert cctype cerrno cfenv \
    cfloat charconv chrono cinttypes climits clocale cmath codecvt compare complex concepts \
    condition_variable csetjmp csignal cstdarg cstddef cstdint cstdio cstdlib cstring ctime cuchar \
    cwchar cwctype deque exception expected filesystem flat_map flat_set format forward_list \
    fstream functional future generator initializer_list iomanip ios iosfwd iostream istream \
    iterator latch limits list locale map mdspan memory memory_resource mutex new numbers numeric \
    optional ostream print queue random ranges ratio regex scoped_allocator semaphore set \
    shared_mutex source_location span spanstream sstream stack stdexcept stdfloat stop_token \
    streambuf string string_view syncstream system_error thread tuple type_traits typeindex \
    typeinfo unordered_map unordered_set utility valarray variant vector version";

fn prepare(build: &mut Build, source: &str) -> Result<(), Halt> {
    build.write(&build.copy, source)?;
    build.write("bridge.cpp", include_str!("bridge.cpp"))?;
    // Only GCC's library has this header.
    let include = |name: &str| format!("#if __has_include(<{name}>)\n#include <{name}>\n#endif\n");
    build.write("include/bits/stdc++.h", &HEADERS.split(' ').map(include).collect::<String>())?;
    let compiler = Tool::find("CXX", "c++", "a C++ compiler such as g++")
        // The assertions catch an index past a vector's size that is within its capacity.
        .by_default("-D_GLIBCXX_ASSERTIONS", "_GLIBCXX_ASSERTIONS")
        .with([format!("-DJUDGE_CLASS={}", class_name(source)?), "-idirafter".to_owned()])
        .with([build.path("include")]);
    match c::compile(build, &compiler, "cpp", &STANDARDS) {
        Err(Halt::CompileError(_)) => {
            c::compile(build, &compiler.with(["-DJUDGE_ALL_HEADERS"]), "cpp", &STANDARDS)
        }
        compiled => compiled,
    }
}

fn class_name(source: &str) -> Result<String, Halt> {
    let code = code_only(source)?;
    let opener = Regex::new(r"(?s).*\b(?:class|struct|namespace)\s+(\w+(?:::\w+)*)[^()]*$")?;
    let classes = classes(&code, &opener, &Regex::new(r"[\s*&]move\s*\([^()]*,[^()]*,[^()]*\)")?);
    // An alias, a subclass or a header of the user's can make the usual name fit unseen.
    let indirect = Regex::new(
        r"\b(using|define)\s+TicTacToe\b|\btypedef\b[^;]*\bTicTacToe\s*;|\bTicTacToe\s*(final\s*)?:[^:]",
    )?;
    let is_elsewhere =
        !classes.iter().any(|class| class.has_method) && source.contains("#include \"");
    if indirect.is_match(&code) || is_elsewhere {
        return Ok(USUAL_NAME.to_owned());
    }
    Ok(choose(&classes)?.path.join("::"))
}
