//! Adds up the voices. The browser's twin is `web/page/sound.js`.

use std::collections::VecDeque;

use crate::host::audio::{Command, Frame, Playback, SAMPLE_RATE, Voice};

/// Further clips are dropped: nobody could hear one more.
const MAX_VOICES: usize = 48;
/// The share of the way to a new gain or rate that one frame covers: time constants of 40 and 200 ms.
const GLIDE: f32 = 1.0 / (0.04 * SAMPLE_RATE as f32);
const FADE_OUT: f32 = 1.0 / (0.2 * SAMPLE_RATE as f32);
const INAUDIBLE: f32 = 1e-4;
/// Up to here the limiter changes nothing.
const KNEE: f32 = 0.7;
const CEILING: f32 = 0.98;

enum Source {
    Clip { index: usize, position: f64, looped: bool },
    Stream(VecDeque<Frame>),
}

struct Playing {
    /// None for a clip that plays once.
    voice: Option<Voice>,
    source: Source,
    now: Playback,
    target: Playback,
    stopping: bool,
}

#[derive(Default)]
pub(super) struct Mixer {
    clips: Vec<Vec<f32>>,
    playing: Vec<Playing>,
}

impl Mixer {
    pub(super) fn obey(&mut self, command: Command) {
        let silent = Playback { gain: 0.0, rate: 1.0 };
        let clip_source = |index: u32, looped| Source::Clip { index: index as usize, position: 0.0, looped };
        match command {
            Command::Load(samples) => self.clips.push(samples),
            Command::Play(_, _) if self.playing.len() >= MAX_VOICES => {}
            Command::Play(clip, playback) => self.start(None, clip_source(clip.0, false), playback),
            Command::Loop(voice, clip) => self.start(Some(voice), clip_source(clip.0, true), silent),
            Command::Stream(voice) => self.start(Some(voice), Source::Stream(VecDeque::new()), silent),
            Command::Queue(voice, frames) => {
                if let Some(Playing { source: Source::Stream(queue), .. }) = self.find(voice) {
                    queue.extend(frames);
                }
            }
            Command::Adjust(voice, playback) => {
                if let Some(playing) = self.find(voice) {
                    playing.target = playback;
                }
            }
            Command::Stop(voice) => {
                if let Some(playing) = self.find(voice) {
                    playing.target.gain = 0.0;
                    playing.stopping = true;
                }
            }
        }
    }

    pub(super) fn queued(&self, voice: Voice) -> usize {
        match self.playing.iter().find(|playing| playing.voice == Some(voice)) {
            Some(Playing { source: Source::Stream(queue), .. }) => queue.len(),
            _ => 0,
        }
    }

    pub(super) fn mix(&mut self, out: &mut [Frame]) {
        out.fill([0.0; 2]);
        self.playing.retain_mut(|playing| playing.add_to(out, &self.clips));
        for sample in out.as_flattened_mut() {
            *sample = limit(*sample);
        }
    }

    fn start(&mut self, voice: Option<Voice>, source: Source, playback: Playback) {
        self.playing.push(Playing { voice, source, now: playback, target: playback, stopping: false });
    }

    fn find(&mut self, voice: Voice) -> Option<&mut Playing> {
        self.playing.iter_mut().find(|playing| playing.voice == Some(voice))
    }
}

impl Playing {
    /// Returns whether there is more to come.
    fn add_to(&mut self, out: &mut [Frame], clips: &[Vec<f32>]) -> bool {
        let glide = if self.stopping { FADE_OUT } else { GLIDE };
        for frame in out {
            self.now.gain += (self.target.gain - self.now.gain) * glide;
            self.now.rate += (self.target.rate - self.now.rate) * glide;
            let Some([left, right]) = self.source.next(self.now.rate, clips) else { return false };
            frame[0] += left * self.now.gain;
            frame[1] += right * self.now.gain;
        }
        if self.now.gain.max(self.target.gain) < INAUDIBLE {
            // Left to shrink, it would reach the denormal numbers, which are very slow.
            self.now.gain = 0.0;
        }
        !(self.stopping && self.now.gain == 0.0)
    }
}

impl Source {
    fn next(&mut self, rate: f32, clips: &[Vec<f32>]) -> Option<Frame> {
        match self {
            Self::Stream(queue) => Some(queue.pop_front().unwrap_or_default()),
            Self::Clip { index, position, looped } => {
                let samples = &clips[*index];
                let whole = *position as usize;
                let here = *samples.get(whole)?;
                let next = samples.get(whole + 1).copied().unwrap_or(if *looped { samples[0] } else { 0.0 });
                let sample = here + (next - here) * (*position - whole as f64) as f32;
                *position += f64::from(rate);
                if *looped && *position >= samples.len() as f64 {
                    *position %= samples.len() as f64;
                }
                Some([sample; 2])
            }
        }
    }
}

/// Rounds off a pile of sounds instead of clipping it.
fn limit(sample: f32) -> f32 {
    let over = (sample.abs() - KNEE) / (CEILING - KNEE);
    if over <= 0.0 { sample } else { (KNEE + (CEILING - KNEE) * over / (1.0 + over)).copysign(sample) }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::host::audio::Clip;

    const FULL: Playback = Playback { gain: 1.0, rate: 1.0 };

    fn left_ear(mixer: &mut Mixer, frames: usize) -> Vec<f32> {
        let mut out = vec![[0.0; 2]; frames];
        mixer.mix(&mut out);
        out.iter().map(|frame| frame[0]).collect()
    }

    #[test]
    fn a_clip_starts_on_the_next_frame_and_plays_once_at_its_rate() {
        let mut mixer = Mixer::default();
        mixer.obey(Command::Load(vec![0.5, 0.25]));
        mixer.obey(Command::Play(Clip(0), Playback { gain: 0.5, rate: 0.5 }));
        assert_eq!(left_ear(&mut mixer, 6), [0.25, 0.1875, 0.125, 0.0625, 0.0, 0.0]);
        assert!(mixer.playing.is_empty());
    }

    #[test]
    fn a_pile_of_sounds_never_clips() {
        let mut mixer = Mixer::default();
        mixer.obey(Command::Load(vec![1.0, -1.0]));
        (0..1000).for_each(|_| mixer.obey(Command::Play(Clip(0), FULL)));
        assert!(left_ear(&mut mixer, 2).iter().all(|sample| (0.9..1.0).contains(&sample.abs())));
    }

    #[test]
    fn a_loop_fades_in_and_out_without_a_step_and_is_then_forgotten() {
        let mut mixer = Mixer::default();
        mixer.obey(Command::Load(vec![0.5; 100]));
        mixer.obey(Command::Loop(Voice(1), Clip(0)));
        mixer.obey(Command::Adjust(Voice(1), FULL));
        let mut heard = [vec![0.0], left_ear(&mut mixer, 24_000)].concat();
        assert!((heard[24_000] - 0.5).abs() < 1e-3);
        mixer.obey(Command::Stop(Voice(1)));
        heard.extend(left_ear(&mut mixer, 96_000));
        assert!(heard.windows(2).all(|pair| (pair[1] - pair[0]).abs() < 1e-3));
        assert!(mixer.playing.is_empty());
    }

    #[test]
    fn a_stream_counts_down_and_outlives_running_dry() {
        let mut mixer = Mixer::default();
        mixer.obey(Command::Stream(Voice(1)));
        left_ear(&mut mixer, 10);
        mixer.obey(Command::Queue(Voice(1), vec![[0.1; 2]; 30]));
        left_ear(&mut mixer, 10);
        assert_eq!(mixer.queued(Voice(1)), 20);
    }
}
