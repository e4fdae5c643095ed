//! Puts a picture on a 2D canvas.

use crate::picture::{Colour, Mark, Picture, Stroke};
use crate::session::PlacedPicture;
use wasm_bindgen::{Clamped, JsValue};
use web_sys::{CanvasRenderingContext2d as Context, ImageData};

/// Sizes the context's canvas to the pictures and draws them. The last is at its lower right.
pub fn show(pictures: &[PlacedPicture], context: &Context) -> Result<(), JsValue> {
    let Some(&([x, y], last)) = pictures.last() else { return Ok(()) };
    let (width, height) = ((x + last.width) as u32, (y + last.height) as u32);
    if let Some(canvas) =
        context.canvas().filter(|canvas| (canvas.width(), canvas.height()) != (width, height))
    {
        canvas.set_width(width);
        canvas.set_height(height);
    }
    pictures.iter().try_for_each(|&(corner, picture)| {
        context.save();
        let shown = show_at(corner.map(|it| it as f64), picture, pictures.len() > 1, context);
        context.restore();
        shown
    })
}

fn show_at([x, y]: [f64; 2], picture: &Picture, is_clipped: bool, context: &Context) -> Result<(), JsValue> {
    // This is a view of wasm memory, so the pixels are copied only once.
    let bytes = Clamped(bytemuck::cast_slice(&picture.pixels));
    context.put_image_data(&ImageData::new_with_u8_clamped_array(bytes, picture.width as u32)?, x, y)?;
    if is_clipped && !picture.marks.is_empty() {
        context.translate(x, y)?;
        context.begin_path();
        context.rect(0.0, 0.0, picture.width as f64, picture.height as f64);
        context.clip();
    }
    context.set_line_cap("round");
    context.set_line_join("round");
    context.set_text_align("center");
    let mut drawer = MarkDrawer { context, fill: None, stroke: None, text_size: None };
    picture.marks.iter().try_for_each(|mark| drawer.draw(mark))
}

/// Remembers the context's styles, since each change crosses to JavaScript as a string to parse.
struct MarkDrawer<'a> {
    context: &'a Context,
    fill: Option<Colour>,
    stroke: Option<Stroke>,
    text_size: Option<u32>,
}

fn css(colour: Colour) -> String {
    format!("#{:08x}", colour.hex())
}

impl MarkDrawer<'_> {
    fn draw(&mut self, mark: &Mark) -> Result<(), JsValue> {
        let context = self.context;
        let trace = |points: &[[f64; 2]]| {
            context.begin_path();
            points.iter().for_each(|&[x, y]| context.line_to(x, y));
        };
        match mark {
            Mark::Line { points, stroke } => {
                trace(points);
                self.stroke(*stroke)
            }
            // One path of thousands of crossing curves is far slower to fill than many short ones.
            Mark::Curves { curves, stroke } => {
                curves.iter().try_for_each(|&[[x, y], [via_x, via_y], [to_x, to_y]]| {
                    trace(&[[x, y]]);
                    context.quadratic_curve_to(via_x, via_y, to_x, to_y);
                    self.stroke(*stroke)
                })
            }
            Mark::Polygon { points, fill } => {
                trace(points);
                self.set_fill(*fill);
                context.fill();
                Ok(())
            }
            Mark::Text { at: [x, y], size, colour, text } => {
                if self.text_size.replace(*size as u32) != Some(*size as u32) {
                    context.set_font(&format!("600 {}px Inter, system-ui, sans-serif", *size as u32));
                }
                self.set_fill(*colour);
                // Digits are about 0.72 of the size tall, in any font; the "middle" baseline is not.
                context.fill_text(text, *x, (y + size * 0.36).round())
            }
        }
    }

    fn set_fill(&mut self, colour: Colour) {
        if self.fill.replace(colour) != Some(colour) {
            self.context.set_fill_style_str(&css(colour));
        }
    }

    fn stroke(&mut self, stroke: Stroke) -> Result<(), JsValue> {
        if self.stroke.replace(stroke) != Some(stroke) {
            let dashes = [2.5 * stroke.width; 2].into_iter().filter(|_| stroke.is_dashed).map(JsValue::from);
            self.context.set_line_dash(&dashes.collect::<js_sys::Array>())?;
            self.context.set_stroke_style_str(&css(stroke.colour));
            self.context.set_line_width(stroke.width);
        }
        self.context.stroke();
        Ok(())
    }
}
