//! Making, changing and removing joints.

use crate::{MAX_BODIES, Physics, Refusable, check, theirs};
use hotsplice_api::{BodyId, Joint, JointId, JointKind, Motor};
use rapier2d::prelude::*;
use std::f32::consts::PI;

/// How hard a motor corrects an error in its speed, before its force limit.
const MOTOR_GAIN: f32 = 1e3;

pub fn id_of(joint: &ImpulseJoint) -> JointId {
    JointId(joint.data.user_data as u64)
}

impl Physics {
    pub fn add_joint(&mut self, a: BodyId, b: BodyId, joint: Joint) -> Refusable<JointId> {
        let (first, second) = (self.entry(a)?.body, self.entry(b)?.body);
        if a == b {
            return Err("a joint needs two different bodies".to_owned());
        }
        if self.joints.len() == MAX_BODIES {
            return Err(format!("there are already {MAX_BODIES} joints, which is the limit"));
        }
        let id = JointId(self.last_id + 1);
        let handle = self.world.insert_impulse_joint(first, second, build(id, joint)?);
        self.last_id = id.0;
        self.joints.insert(id, handle);
        Ok(id)
    }

    pub fn set_joint(&mut self, id: JointId, joint: Joint) -> Refusable {
        let (handle, data) = (self.joint(id)?, build(id, joint)?);
        self.world.impulse_joints.get_mut(handle, true).expect("a joint goes with its bodies").data = data;
        Ok(())
    }

    pub fn remove_joint(&mut self, id: JointId) -> Refusable {
        self.world.remove_impulse_joint(self.joint(id)?);
        self.joints.remove(&id);
        Ok(())
    }

    fn joint(&self, id: JointId) -> Refusable<ImpulseJointHandle> {
        self.joints.get(&id).copied().ok_or_else(|| format!("there is no joint {}", id.0))
    }
}

fn build(id: JointId, joint: Joint) -> Refusable<GenericJoint> {
    check::vector("anchor_a", joint.anchor_a)?;
    check::vector("anchor_b", joint.anchor_b)?;
    let mut data: GenericJoint = match joint.kind {
        JointKind::Rope { length } => {
            check::within("length", length, 1e-3, check::MAX_MAGNITUDE)?;
            RopeJoint::new(length).into()
        }
        JointKind::Spring { length, stiffness, damping } => {
            check::amount("length", length)?;
            check::amount("stiffness", stiffness)?;
            check::amount("damping", damping)?;
            SpringJoint::new(length, stiffness, damping).into()
        }
        JointKind::Fixed => FixedJoint::new().into(),
        JointKind::Revolute { motor } => driven(RevoluteJoint::new().into(), JointAxis::AngX, motor)?,
        JointKind::Hinge { min, max, motor } => {
            check::within("min", min, -PI, PI)?;
            check::within("max", max, min, PI)?;
            driven(RevoluteJointBuilder::new().limits([min, max]).build().into(), JointAxis::AngX, motor)?
        }
        JointKind::Prismatic { axis, min, max, motor } => {
            check::within("the axis's length", axis.length(), 1e-6, check::MAX_MAGNITUDE)?;
            check::number("min", min)?;
            check::within("max", max, min, check::MAX_MAGNITUDE)?;
            let slider = PrismaticJointBuilder::new(theirs(axis.normalized())).limits([min, max]);
            driven(slider.build().into(), JointAxis::LinX, motor)?
        }
        other => return Err(format!("this host has no {other:?}")),
    };
    // Bodies on a rope or a spring are apart, and may meet. The other kinds overlap where they join.
    data.set_contacts_enabled(matches!(joint.kind, JointKind::Rope { .. } | JointKind::Spring { .. }));
    data.set_local_anchor1(theirs(joint.anchor_a)).set_local_anchor2(theirs(joint.anchor_b));
    data.user_data = id.0.into();
    Ok(data)
}

fn driven(mut joint: GenericJoint, axis: JointAxis, motor: Motor) -> Refusable<GenericJoint> {
    check::number("the motor's speed", motor.speed)?;
    check::amount("the motor's max_force", motor.max_force)?;
    if motor.max_force > 0.0 {
        joint.set_motor_velocity(axis, motor.speed, MOTOR_GAIN).set_motor_max_force(axis, motor.max_force);
    }
    Ok(joint)
}
