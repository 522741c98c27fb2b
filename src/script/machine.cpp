#include "script/machine.hpp"

#include <utility>

#include "script/interpreter/session.hpp"

namespace hitbox::script {

Machine::Machine(Program program, Host* host, MachineOptions options)
    : session_(std::make_unique<Session>(std::move(program), host, options)) {}

Machine::Machine(Machine&&) noexcept = default;
Machine& Machine::operator=(Machine&&) noexcept = default;
Machine::~Machine() = default;

void Machine::start_script() { session_->start(std::nullopt, nullptr, 0); }

void Machine::start(Entry entry, const Data& arguments, std::uint64_t random_state) {
  session_->start(entry, &arguments, random_state);
}

void Machine::host_changed(int object, Host::FieldSet fields) {
  session_->runtime().host.forget(object, fields);
}

Host::FieldSet Machine::fields_read(int object) const {
  return session_->runtime().host.remembered(object);
}

void Machine::host_changed() { session_->runtime().host.forget_all(); }

bool Machine::run(Work budget) { return session_->run(budget); }

std::string Machine::take_output() { return std::exchange(session_->runtime().output, {}); }

const Outcome& Machine::outcome() const { return session_->outcome(); }

Work Machine::work() const { return session_->runtime().meter.spent(); }

std::uint64_t Machine::random_state() const { return session_->runtime().random_state; }

std::int64_t Machine::calls_of(std::string_view function) const {
  return session_->calls_of(function);
}

Data Machine::arguments() const { return session_->arguments(); }

const std::optional<Trace>& Machine::trace() const { return session_->trace(); }

}  // namespace hitbox::script
