//! The window's events, in the game's terms.

use ggez::winit::event::{KeyEvent, MouseButton, MouseScrollDelta, Touch, TouchPhase, WindowEvent};
use ggez::winit::keyboard::{Key, ModifiersState, PhysicalKey};
use ggez::winit::platform::modifier_supplement::KeyEventExtModifierSupplement;
use glam::vec2;

use super::keys::w3c_code;
use super::window::Window;
use crate::app::{HostEvent, Incoming, Pointer, PointerPhase};
use crate::files;

const POINTS_PER_WHEEL_NOTCH: f32 = 60.0;

/// ggez must have seen the event first, because it is ggez that remembers where the mouse is.
pub fn translate(event: &WindowEvent, window: &Window) -> Option<HostEvent> {
    match event {
        // A synthetic press is of a key that was already down when the window took the focus.
        WindowEvent::KeyboardInput { is_synthetic: true, .. } => None,
        WindowEvent::KeyboardInput { event, .. } => key(event),
        WindowEvent::CursorMoved { .. } => Some(mouse(PointerPhase::Move, window)),
        WindowEvent::MouseInput {
            button: MouseButton::Left,
            state,
            ..
        } => {
            let phase = if state.is_pressed() {
                PointerPhase::Down
            } else {
                PointerPhase::Up
            };
            Some(mouse(phase, window))
        }
        WindowEvent::MouseWheel { delta, .. } => Some(wheel(*delta, window)),
        WindowEvent::Touch(touch) => Some(finger(touch, window)),
        WindowEvent::DroppedFile(path) => Some(HostEvent::Opened(Incoming::Path(files::disk_path(path)))),
        _ => None,
    }
}

/// Whether it is a press of V with Ctrl, or with a Mac's Command.
pub fn is_paste(event: &WindowEvent, modifiers: ModifiersState) -> bool {
    let WindowEvent::KeyboardInput { event, .. } = event else {
        return false;
    };
    let is_v = event.key_without_modifiers() == Key::Character("v".into());
    is_v && event.state.is_pressed() && !event.repeat && (modifiers.control_key() || modifiers.super_key())
}

fn key(event: &KeyEvent) -> Option<HostEvent> {
    if event.repeat {
        return None;
    }
    let PhysicalKey::Code(key) = event.physical_key else {
        return None;
    };
    let label = match event.key_without_modifiers() {
        Key::Character(text) => Some(text.to_string()),
        _ => None,
    };
    Some(HostEvent::Key {
        code: w3c_code(key)?.to_string(),
        label,
        down: event.state.is_pressed(),
    })
}

fn mouse(phase: PointerPhase, window: &Window) -> HostEvent {
    HostEvent::Pointer {
        pointer: Pointer::Mouse,
        phase,
        position: window.mouse_pixel() / window.density(),
    }
}

fn wheel(delta: MouseScrollDelta, window: &Window) -> HostEvent {
    let points_up = match delta {
        MouseScrollDelta::LineDelta(_, notches) => notches * POINTS_PER_WHEEL_NOTCH,
        MouseScrollDelta::PixelDelta(pixels) => pixels.y as f32 / window.density(),
    };
    HostEvent::Wheel(-points_up)
}

fn finger(touch: &Touch, window: &Window) -> HostEvent {
    let phase = match touch.phase {
        TouchPhase::Started => PointerPhase::Down,
        TouchPhase::Moved => PointerPhase::Move,
        TouchPhase::Ended => PointerPhase::Up,
        TouchPhase::Cancelled => PointerPhase::Cancel,
    };
    let pixel = vec2(touch.location.x as f32, touch.location.y as f32);
    HostEvent::Pointer {
        pointer: Pointer::Finger(touch.id),
        phase,
        position: pixel / window.density(),
    }
}
