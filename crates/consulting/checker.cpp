// Consulting's checker: any answer is right that keeps the commands, parts every clashing pair with
// a WAIT, and waits least. It needs no other file, and is called as a testlib checker is:
//
//     checker INPUT OUTPUT [ANSWER [REPORT]]        OUTPUT may be -, for standard input
#include <fstream>
#include <iostream>
#include <set>
#include <sstream>
#include <string>
#include <vector>

using std::string;
using std::to_string;
using Lines = std::vector<string>;

// Each stands for its exit status.
enum Status { OK, WRONG_ANSWER, WRONG_FORMAT, FAIL };
const string FIRST_WORDS[] = {"ok ", "wrong answer ", "wrong output format ", "FAIL "};
const string RIGHT = "a right answer";
const size_t MAX_BYTES = 16 << 20;

struct Verdict {
    Status status;
    string reason;
};

// The memories of a line. What it does not have is empty.
struct Command {
    string source, target;
};

Command parse(const string& line) {
    Command command;
    string verb, to;
    std::istringstream(line) >> verb >> command.source >> to >> command.target;
    return command;
}

bool is_name(const string& name) {
    const bool is_capitals = name.find_first_not_of("ABCDEFGHIJKLMNOPQRSTUVWXYZ") == string::npos;
    return !name.empty() && name.size() <= 3 && is_capitals;
}

bool is_command(const string& line) {
    const Command command = parse(line);
    const bool reads = line == "READ " + command.source;
    const bool writes = line == "WRITE " + command.source + " TO " + command.target;
    return is_name(command.source) && (reads || (writes && is_name(command.target)));
}

// Commands that run at the same time.
struct Group {
    std::set<string> read, written;

    bool clashes_with(const Command& command) const {
        return written.count(command.source) || written.count(command.target) || read.count(command.target);
    }

    void add(const Command& command) {
        if (!command.source.empty()) read.insert(command.source);
        if (!command.target.empty()) written.insert(command.target);
    }
};

// Waiting only when the next command would clash is never worse than waiting sooner.
size_t fewest_waits(const Lines& program) {
    Group group;
    size_t waits = 0;
    for (const string& line : program) {
        if (group.clashes_with(parse(line))) {
            group = Group();
            ++waits;
        }
        group.add(parse(line));
    }
    return waits;
}

// Stops soon after MAX_BYTES.
string read_text(std::istream& file) {
    string text;
    for (char byte; text.size() <= MAX_BYTES && file.get(byte);) text += byte;
    return text;
}

string trim_end(const string& text) {
    return text.substr(0, text.find_last_not_of(" \t\n\f\r") + 1);
}

// White space is forgiven at the end of a line, and at the end of the text.
Lines split(const string& text) {
    Lines lines;
    std::istringstream rest(trim_end(text));
    for (string line; std::getline(rest, line);) lines.push_back(trim_end(line));
    return lines;
}

bool is_program(const Lines& lines) {
    for (size_t index = 0; index + 1 < lines.size(); ++index) {
        const Command command = parse(lines[index]);
        if (!is_command(lines[index]) || command.source == command.target) return false;
    }
    return !lines.empty() && lines.back() == "EXIT";
}

string at(size_t index) { return "line " + to_string(index + 1) + ": "; }

Verdict judge_waits(const Lines& program, const Lines& output) {
    Group group;
    size_t done = 0, waits = 0;
    for (size_t index = 0; index < output.size(); ++index) {
        const string& line = output[index];
        if (done == program.size()) return {WRONG_ANSWER, at(index) + "nothing may follow EXIT"};
        if (line == "WAIT") {
            group = Group();
            ++waits;
        } else if (line != program[done]) {
            return {WRONG_ANSWER, at(index) + "expected `" + program[done] + "`, found `" + line + "`"};
        } else if (group.clashes_with(parse(line))) {
            return {WRONG_ANSWER, at(index) + "missing WAIT: `" + line + "` clashes with an earlier command"};
        } else {
            group.add(parse(line));
            ++done;
        }
    }
    if (done < program.size()) return {WRONG_ANSWER, "the output ends before `" + program[done] + "`"};
    const size_t fewest = fewest_waits(program);
    if (waits == fewest) return {OK, RIGHT};
    return {WRONG_ANSWER, "too many WAITs: " + to_string(waits) + " used, but the fewest is " + to_string(fewest)};
}

Verdict judge(const Lines& program, const string& path) {
    std::ifstream file(path, std::ios::binary);
    if (path != "-" && !file) return {WRONG_FORMAT, "the file cannot be opened"};
    const string text = read_text(path == "-" ? std::cin : file);
    if (text.size() > MAX_BYTES) return {WRONG_ANSWER, "the output is far longer than any answer"};
    const Lines output = split(text);
    for (size_t index = 0; index < output.size(); ++index) {
        if (output[index] != "WAIT" && output[index] != "EXIT" && !is_command(output[index])) {
            return {WRONG_FORMAT, at(index) + "expected a command in upper case, WAIT or EXIT"};
        }
    }
    return judge_waits(program, output);
}

Verdict check(const Lines& paths) {
    std::ifstream input(paths[0], std::ios::binary);
    const Lines program = split(read_text(input));
    if (!is_program(program)) return {FAIL, "the input is missing, or is not a program in clean form"};
    if (paths.size() > 2) {
        const Verdict jury = judge(program, paths[2]);
        if (jury.status != OK) return {FAIL, "the jury's answer is wrong: " + jury.reason};
    }
    return judge(program, paths[1]);
}

// A slip such as `checker 01.* 02.*` must not make someone's test the report.
bool is_empty_or_verdict(const string& path) {
    std::ifstream file(path, std::ios::binary | std::ios::ate);
    if (file.tellg() <= 0) return true;
    const Lines lines = split(read_text(file.seekg(0)));
    for (const string& start : {FIRST_WORDS[OK] + RIGHT, FIRST_WORDS[WRONG_ANSWER], FIRST_WORDS[WRONG_FORMAT], FIRST_WORDS[FAIL]}) {
        if (lines.size() == 1 && lines[0].find(start) == 0) return true;
    }
    return false;
}

int main(int count, char** arguments) {
    Lines paths;
    for (int index = 1; index < count; ++index) {
        const string word = arguments[index];
        if (word == "--testset" || word == "--group") {
            ++index;
        } else {
            paths.push_back(word);
        }
    }
    const bool is_usable = paths.size() >= 2 && paths.size() <= 4;
    const Verdict verdict = is_usable ? check(paths) : Verdict{FAIL, "usage: checker INPUT OUTPUT [ANSWER [REPORT]]"};
    const string message = FIRST_WORDS[verdict.status] + verdict.reason + "\n";
    std::cerr << message;
    if (paths.size() == 4 && !(is_empty_or_verdict(paths[3]) && std::ofstream(paths[3]) << message)) {
        std::cerr << "warning: no report was written: its file holds something else, or cannot be made\n";
    }
    return verdict.status;
}
