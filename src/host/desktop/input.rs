//! The window's events, in the game's terms.

use ggez::winit::event::{KeyEvent, MouseButton, MouseScrollDelta, TouchPhase, WindowEvent};
use ggez::winit::keyboard::{Key, PhysicalKey};
use ggez::winit::platform::modifier_supplement::KeyEventExtModifierSupplement;
use glam::{Vec2, vec2};

use super::window::Window;
use crate::app::{HostEvent, Phase, Pointer};
use crate::files;

const POINTS_PER_WHEEL_NOTCH: f32 = 60.0;

/// ggez must have seen the event first, because it is ggez that remembers where the mouse is.
pub fn translate(event: &WindowEvent, window: &Window) -> Option<HostEvent> {
    let density = window.gfx.window().scale_factor() as f32;
    let pointer = |pointer, phase, pixel: Vec2| HostEvent::Pointer {
        pointer,
        phase,
        position: pixel / density,
    };
    let mouse = |phase| {
        pointer(
            Pointer::Mouse,
            phase,
            vec2(window.mouse.position().x, window.mouse.position().y),
        )
    };
    Some(match event {
        // A synthetic press is of a key that was already down when the window took the focus.
        WindowEvent::KeyboardInput {
            event,
            is_synthetic: false,
            ..
        } if !event.repeat => key(event)?,
        WindowEvent::CursorMoved { .. } => mouse(Phase::Move),
        WindowEvent::MouseInput {
            button: MouseButton::Left,
            state,
            ..
        } => mouse(if state.is_pressed() { Phase::Down } else { Phase::Up }),
        WindowEvent::MouseWheel { delta, .. } => HostEvent::Wheel(match delta {
            MouseScrollDelta::LineDelta(_, notches) => -notches * POINTS_PER_WHEEL_NOTCH,
            MouseScrollDelta::PixelDelta(pixels) => -pixels.y as f32 / density,
        }),
        WindowEvent::Touch(touch) => {
            let phase = match touch.phase {
                TouchPhase::Started => Phase::Down,
                TouchPhase::Moved => Phase::Move,
                TouchPhase::Ended => Phase::Up,
                TouchPhase::Cancelled => Phase::Cancel,
            };
            pointer(
                Pointer::Finger(touch.id),
                phase,
                vec2(touch.location.x as f32, touch.location.y as f32),
            )
        }
        WindowEvent::Focused(focused) => HostEvent::Focus(*focused),
        WindowEvent::DroppedFile(path) => HostEvent::MapDropped(files::disk_path(path)),
        _ => return None,
    })
}

fn key(event: &KeyEvent) -> Option<HostEvent> {
    let PhysicalKey::Code(position) = event.physical_key else {
        return None;
    };
    // winit names keys as the W3C does, but for one.
    let code = format!("{position:?}").replace("Super", "Meta");
    let label = match event.key_without_modifiers() {
        Key::Character(text) => Some(text.to_string()),
        _ => None,
    };
    Some(HostEvent::Key {
        code,
        label,
        down: event.state.is_pressed(),
    })
}
