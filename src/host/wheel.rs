//! The mouse wheel. miniquad passes on each system's own unit.

#[derive(Clone, Copy)]
enum System {
    X11,
    Windows,
    MacOs,
    Browser,
}

impl System {
    const THIS: Self = if super::IS_BROWSER {
        Self::Browser
    } else if cfg!(windows) {
        Self::Windows
    } else if cfg!(target_os = "macos") {
        Self::MacOs
    } else {
        Self::X11
    };

    fn notches(self, delta: f32) -> f32 {
        let notch = match self {
            // A press of button 4 or 5.
            Self::X11 => 1.0,
            // `WHEEL_DELTA`. A touchpad sends parts of it.
            Self::Windows => 120.0,
            // Points from a trackpad, or ten for each line from a wheel. Three lines make a notch elsewhere.
            Self::MacOs => 30.0,
            // CSS pixels.
            Self::Browser => 100.0,
        };
        delta / notch
    }
}

/// One of miniquad's wheel deltas, in notches. A trackpad gives fractions.
pub(crate) fn wheel_notches(delta: f32) -> f32 {
    System::THIS.notches(delta)
}

#[cfg(test)]
mod tests {
    use super::System::*;

    #[test]
    fn a_notch_is_one_on_every_system_and_a_trackpads_pixel_is_far_less() {
        for (system, notch) in [(X11, 1.0), (Windows, 120.0), (MacOs, 30.0), (Browser, 100.0)] {
            assert_eq!(system.notches(-notch), -1.0);
        }
        assert!([Windows, MacOs, Browser].iter().all(|system| system.notches(1.0) < 0.05));
    }
}
