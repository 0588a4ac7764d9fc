//! What miniquad leaves undone on Windows.

use macroquad::input::MouseButton;
use macroquad::math::{UVec2, ivec2};
use windows_sys::Win32::System::Console::{FreeConsole, GetConsoleProcessList};
use windows_sys::Win32::System::Power::{ES_DISPLAY_REQUIRED, SetThreadExecutionState};
use windows_sys::Win32::UI::Input::KeyboardAndMouse::{GetAsyncKeyState, VK_LBUTTON, VK_MBUTTON, VK_RBUTTON};
use windows_sys::Win32::UI::WindowsAndMessaging::{
    GetSystemMetrics, SM_CXSCREEN, SM_CYSCREEN, SM_SWAPBUTTON,
};

use crate::host::System;

pub(crate) struct ThisSystem;

impl System for ThisSystem {
    fn keep_screen_awake() {
        // SAFETY: it takes only flags.
        unsafe { SetThreadExecutionState(ES_DISPLAY_REQUIRED) };
    }

    fn is_mouse_button_up(button: MouseButton) -> bool {
        let key = match (button, metric(SM_SWAPBUTTON) != 0) {
            (MouseButton::Left, false) | (MouseButton::Right, true) => VK_LBUTTON,
            (MouseButton::Right, false) | (MouseButton::Left, true) => VK_RBUTTON,
            _ => VK_MBUTTON,
        };
        // SAFETY: it takes any number.
        unsafe { GetAsyncKeyState(key.into()) >= 0 }
    }

    fn allow_input_method(is_allowed: bool) {
        macroquad::miniquad::window::set_ime_enabled(is_allowed);
    }

    fn prepare_for_a_window() -> Result<(), &'static str> {
        if cfg!(target_arch = "aarch64") {
            return Err("built for ARM64 it would get no input; build with --target x86_64-pc-windows-msvc");
        }
        let mut users = [0; 2];
        // SAFETY: the list is as long as it is said to be, and Rust drops what is written to a console that is gone.
        unsafe {
            // A console that nothing else uses came with a double click.
            if GetConsoleProcessList(users.as_mut_ptr(), 2) == 1 {
                FreeConsole();
            }
        }
        Ok(())
    }

    fn screen_size() -> Option<UVec2> {
        ivec2(metric(SM_CXSCREEN), metric(SM_CYSCREEN)).try_into().ok()
    }

    fn window_position() -> Option<UVec2> {
        Some(macroquad::miniquad::window::get_window_position().into())
    }
}

fn metric(index: i32) -> i32 {
    // SAFETY: it takes any number.
    unsafe { GetSystemMetrics(index) }
}
