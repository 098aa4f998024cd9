<!-- Meteor Shower | 流星雨 -->
<bulletml>
  <!-- Meteors streak past, each leaving a tail that drifts apart. -->
  <action label="top">
    <repeat>
      <times>9999</times>
      <action>
        <fire><direction type="aim">0</direction><speed>2.4+0.8*$rank</speed><bulletRef label="gold-orb"/></fire>
        <wait>56-29*$rank</wait>
        <fire>
          <direction type="aim">18+$rand*30</direction>
          <speed>2.4+0.8*$rank</speed>
          <bulletRef label="gold-orb"/>
        </fire>
        <wait>56-29*$rank</wait>
        <fire>
          <direction type="aim">-18-$rand*30</direction>
          <speed>2.4+0.8*$rank</speed>
          <bulletRef label="gold-orb"/>
        </fire>
        <wait>56-29*$rank</wait>
      </action>
    </repeat>
  </action>
  <bullet label="gold-orb">
    <action>
      <repeat>
        <times>5+4*$rank</times>
        <action>
          <wait>14-6*$rank</wait>
          <fire><direction type="relative">65</direction><speed>0</speed><bulletRef label="pink-star"/></fire>
          <fire><direction type="relative">-65</direction><speed>0</speed><bulletRef label="violet-star"/></fire>
        </action>
      </repeat>
    </action>
  </bullet>
  <bullet label="pink-star">
    <action>
      <wait>30</wait>
      <changeSpeed><speed>1+0.5*$rank</speed><term>80</term></changeSpeed>
    </action>
  </bullet>
  <bullet label="violet-star">
    <action>
      <wait>30</wait>
      <changeSpeed><speed>1+0.5*$rank</speed><term>80</term></changeSpeed>
    </action>
  </bullet>
</bulletml>
