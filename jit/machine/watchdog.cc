#include "jit/machine/watchdog.h"

#include <unistd.h>

#include "jit/probe/check.h"

namespace crankcase::jit {
namespace {

constexpr std::chrono::milliseconds kSamplePeriod{50};

}  // namespace

Watchdog::Scope::Scope(Watchdog& watchdog, StopGuest stop, void* executor) : watchdog_(watchdog) {
  watchdog.executor_ = executor;
  watchdog.stop_.store(stop, std::memory_order_release);
}

Watchdog::Scope::~Scope() { watchdog_.stop_.store(nullptr, std::memory_order_release); }

Watchdog::Watchdog() { StartTimer(); }

Watchdog::~Watchdog() {
  if (timer_owner_ == getpid()) timer_delete(timer_);
}

void Watchdog::Start(const volatile Pulse& pulse, uint64_t seconds) {
  pulse_ = &pulse;
  seconds_ = seconds;
  last_progress_ = {.depth = pulse.depth, .countdown = pulse.countdown};
  samples_ = 0;
  is_out_of_time_ = false;
  NoteProgress();
  if (timer_owner_ != getpid()) StartTimer();
}

bool Watchdog::expired() const {
  return idle_samples_.load(std::memory_order_relaxed) * kSamplePeriod > patience_ ||
         is_out_of_time_.load(std::memory_order_relaxed);
}

void Watchdog::TakeSample() {
  ++samples_;
  ++idle_samples_;
  if (pulse_ == nullptr) return;
  const Pulse now = {.depth = pulse_->depth, .countdown = pulse_->countdown};
  if (now.countdown == last_progress_.countdown && now.depth >= last_progress_.depth) return;
  last_progress_ = now;
  NoteProgress();
  is_out_of_time_ = samples_ / (std::chrono::seconds(1) / kSamplePeriod) >= seconds_;
}

void Watchdog::OnSample(int /*signal*/, siginfo_t* info, void* context) {
  if (info->si_code != SI_TIMER) return;
  auto& watchdog = *static_cast<Watchdog*>(info->si_value.sival_ptr);
  const StopGuest stop = watchdog.stop_.load(std::memory_order_acquire);
  if (stop == nullptr) return;
  if (!watchdog.expired()) watchdog.TakeSample();
  // A request can be lost just before the guest starts, so every later sample repeats it.
  if (watchdog.expired()) stop(watchdog.executor_, context);
}

void Watchdog::StartTimer() {
  struct sigaction action = {};
  action.sa_sigaction = OnSample;
  action.sa_flags = SA_SIGINFO | SA_RESTART | SA_ONSTACK;
  ENGINE_CHECK(sigaction(SIGRTMIN, &action, nullptr) == 0);

  sigevent event = {};
  event.sigev_notify = SIGEV_THREAD_ID;
  event.sigev_signo = SIGRTMIN;
  event.sigev_value.sival_ptr = this;
  event._sigev_un._tid = gettid();
  ENGINE_CHECK(timer_create(CLOCK_THREAD_CPUTIME_ID, &event, &timer_) == 0);
  timer_owner_ = getpid();

  const timespec period = {.tv_sec = 0, .tv_nsec = std::chrono::nanoseconds(kSamplePeriod).count()};
  const itimerspec schedule = {.it_interval = period, .it_value = period};
  ENGINE_CHECK(timer_settime(timer_, 0, &schedule, nullptr) == 0);
}

}  // namespace crankcase::jit
